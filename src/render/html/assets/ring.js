// Shows a game on a ring as it is played: the table, the token, and the tally.

const STEP_MS = 450;
const FAST_MS = 40;
const TABLE_RADIUS = 135;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {number} share */
function percent(share) {
  if (share > 0 && share < 0.00005) return "<0.01%";
  return share < 1 && share >= 0.99995 ? ">99.99%" : `${(100 * share).toFixed(2)}%`;
}

/**
 * Whether the labels would run into each other round the table, which then shows numbers that the tally explains.
 * @param {RingData["places"]} places
 */
function crowded(places) {
  return places.some(({ label }) => !/^\d+$/.test(label) && [...label].length > Math.min(7, 80 / places.length));
}

/** @param {RingData} ring */
function drawRing({ places, isBill }) {
  /** @type {(place: number, radius: number) => [number, number]} */
  const point = (place, radius) => {
    const angle = (2 * Math.PI * place) / places.length;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  };
  const seats = places.map((_, place) => {
    const [cx, cy] = point(place, TABLE_RADIUS);
    return shape("circle", { cx, cy, r: Math.min(13, 300 / places.length) });
  });
  const labels = places.map(({ label }, place) => {
    const shown = crowded(places) ? String(place + 1) : label;
    const [x, y] = point(place, TABLE_RADIUS + ([...shown].length > 2 ? 38 : 28));
    return shape("text", { x, y }, shown);
  });
  const y = 38 - TABLE_RADIUS;
  const token = isBill
    ? [shape("rect", { x: -20, y: y - 11, width: 40, height: 22, rx: 3 }), shape("text", { y }, "$1")]
    : [shape("circle", { cy: y + 2, r: 9 }), shape("path", { d: `M-8,${y - 2}L0,${y - 18}L8,${y - 2}Z` })];
  const parts = { seats, token: shape("g", { class: "token" }, ...token), games: shape("text", { class: "games", y: -8 }) };
  const caption = shape("text", { class: "caption", y: 22 }, "games played");
  const top = shape("circle", { class: "top", r: TABLE_RADIUS });
  byId("ring-table").append(top, ...seats, ...labels, parts.token, parts.games, caption);
  return parts;
}

/** @param {RingGame} game */
function drawTally({ ring, counts, games }) {
  const widest = 1.4 * Math.max(...ring.places.map(({ chance }) => chance));
  const rows = ring.places.map(({ label, chance, fraction }, place) => {
    const share = counts[place] / Math.max(games, 1);
    const gauge = element("span", "", element("i", "bar"), element("i", "mark"));
    gauge.style.setProperty("--share", `${Math.min(100, (100 * share) / widest)}%`);
    gauge.style.setProperty("--chance", `${(100 * chance) / widest}%`);
    return element(
      "tr",
      "",
      element("td", "", ...(crowded(ring.places) ? [element("small", "", `${place + 1} `)] : []), label),
      element("td", "right", counts[place].toLocaleString("en")),
      element("td", "right", games > 0 ? percent(share) : ""),
      element("td", "gauge", gauge),
      element("td", "right", percent(chance)),
      element("td", "faint", fraction),
    );
  });
  byId("tally").replaceChildren(...rows);
}

/** @param {RingGame} game */
function ringStatus({ ring, place, over, visited }) {
  const { label } = ring.places[place];
  if (!ring.isBill) return over ? `Point ${label} is the last.` : `${visited.size} of ${ring.places.length} visited.`;
  const holder = /^\d+$/.test(label) ? `Seat ${label}` : label;
  return `${holder} ${over ? "keeps" : "holds"} the bill.`;
}

/**
 * Gives a function that stops it.
 * @param {RingData} ring
 */
function setUpRing(ring) {
  const { seats, token, games } = drawRing(ring);
  let game = new RingGame(ring);
  let pace = "";
  let timer = 0;

  function draw() {
    seats.forEach((seat, place) => {
      const visited = !ring.isBill && game.visited.has(place) ? "visited" : "";
      seat.setAttribute("class", `place ${game.over && place === game.place ? "ending" : visited}`);
    });
    token.style.transition = pace === "hurry" ? "none" : "";
    token.style.rotate = `${(360 * game.travel) / seats.length}deg`;
    games.textContent = game.games.toLocaleString("en");
    byId("ring-status").textContent = ringStatus(game);
    for (const id of ["watch", "hurry"]) byId(id).setAttribute("aria-pressed", String(pace === id));
    drawTally(game);
  }

  function tick() {
    // The pace grows with the count, so that the shares can be seen to settle.
    if (pace === "hurry") game.playOn(Math.min(1 + Math.floor(game.games / 12), 5000), 200_000);
    else game.step();
    draw();
    timer = window.setTimeout(tick, pace === "hurry" ? FAST_MS : STEP_MS * (game.over ? 3 : 1));
  }

  /** @param {string} chosen The button's id, or "" to stop. */
  function setPace(chosen) {
    clearTimeout(timer);
    pace = chosen;
    draw();
    if (pace) timer = window.setTimeout(tick, pace === "hurry" ? 0 : STEP_MS);
  }

  for (const id of ["watch", "hurry"]) byId(id).addEventListener("click", () => setPace(pace === id ? "" : id));
  byId("reset").addEventListener("click", () => {
    game = new RingGame(ring);
    setPace("");
  });
  byId("ring").hidden = false;
  setPace(calm() ? "" : "watch");
  return () => clearTimeout(timer);
}

const ringData = dataIn("ring-data");
if (ringData) setUpRing(ringData);
