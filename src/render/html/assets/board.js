// Draws a game in progress: the seats, the stones, and the reader's moves.
/* exported drawSeats, drawStones, drawMoves */

const MOST_DRAWN_STONES = 120;
const MOST_MOVE_BUTTONS = 20;

/** @param {Match} match */
function drawSeats(match) {
  const { node } = match;
  const seats = match.game.names.map((name, seat) => {
    const score = match.guide.moveWorth.length > 0 ? match.scoreOf(seat) : node.payoffs?.[seat];
    const label = name + (seat === match.guide.seat ? " (you)" : "") + (score === undefined ? "" : `: ${score}`);
    const item = element("li", node.out?.includes(seat) && !node.payoffs ? "out" : "", element("span", "", label));
    if (seat === node.mover) item.setAttribute("aria-current", "true");
    return item;
  });
  byId("seats").replaceChildren(...seats);
  byId("seats").classList.toggle("backward", node.backward === true);
  scrollWithin(seats[node.mover ?? match.guide.seat]);
}

/**
 * Who has taken each stone of a pile in this round, in the order of taking.
 * @param {Match} match
 * @param {number} pile
 */
function takersOf(match, pile) {
  const { nodes } = match.game;
  // The last round stays on the table when the game is over.
  const last = match.node.mover === undefined ? match.steps.at(-1)?.from : match.at;
  const round = nodes[last ?? 0].out?.length;
  return match.steps
    .filter((step) => nodes[step.from].out?.length === round && match.moveOf(step)[0] === pile)
    .flatMap((step) => Array.from({ length: match.moveOf(step)[1] }, () => match.moverOf(step)));
}

/**
 * Lights the stones that a move would take while the pointer or the focus is on `target`.
 * @param {HTMLElement} target
 * @param {GameMove} move
 */
function aimFrom(target, [pile, take]) {
  /** @param {number} count */
  const light = (count) => () =>
    byId("board")
      .children[pile].querySelectorAll(".stone:not(.taken)")
      .forEach((stone, index) => stone.classList.toggle("aimed", index < count));
  for (const event of ["pointerenter", "focus"]) target.addEventListener(event, light(take));
  for (const event of ["pointerleave", "blur"]) target.addEventListener(event, light(0));
}

/**
 * @param {Match} match
 * @param {number} pile
 * @param {(index: number) => void} onMove
 */
function stonesOf(match, pile, onMove) {
  const { game, node } = match;
  const takers = takersOf(match, pile);
  const fives = Array.from({ length: Math.ceil(game.piles[pile] / 5) }, () => element("span", "five"));
  for (let place = 0; place < game.piles[pile]; ++place) {
    const taker = takers.at(place);
    const initial = taker === undefined ? "" : [...game.names[taker]][0];
    const stone = element("span", "stone", game.countsUp ? String(place + 1) : initial);
    stone.classList.toggle("taken", taker !== undefined);
    stone.classList.toggle("yours", taker === match.guide.seat);
    const index = node.moves.findIndex(([from, take]) => from === pile && take === place + 1 - takers.length);
    if (match.readerMoves && index >= 0) {
      stone.classList.add("offered");
      stone.addEventListener("click", () => onMove(index));
      aimFrom(stone, node.moves[index]);
    }
    fives[Math.floor(place / 5)].append(stone);
  }
  return fives;
}

/**
 * @param {Match} match
 * @param {(index: number) => void} onMove
 */
function drawStones(match, onMove) {
  const { game, node } = match;
  const rows = game.piles.map((full, pile) => {
    const row = element("div", "pile");
    if (game.piles.length > 1) row.append(element("b", "", `Pile ${pile + 1}`));
    if (full <= MOST_DRAWN_STONES) row.append(...stonesOf(match, pile, onMove));
    else if (node.mover !== undefined) {
      const number = game.countsUp ? full - node.piles[pile] : node.piles[pile];
      row.append(element("strong", "", String(number)), element("b", "", `of ${full}`));
    }
    return row;
  });
  byId("board").replaceChildren(...(node.text === undefined ? rows : [element("div", "position", node.text)]));
  byId("board").setAttribute("aria-hidden", String(node.text === undefined));
}

/**
 * @param {Match} match
 * @param {Step} step
 * @param {boolean} hints
 * @param {(index: number) => void} onMove
 */
function moveButton(match, step, hints, onMove) {
  const labelled = match.labelOf(step);
  const number = labelled?.label ?? String(moveNumber(match, step));
  const button = element("button", hints && match.isBest(step) ? "best" : "", number);
  const worth = match.worthOf(step);
  const name = `${labelled ? "Choose" : match.game.countsUp ? "Count to" : "Take"} ${takeInWords(match, step)}`;
  if (hints) button.append(element("small", worth.tone, worth.brief));
  button.setAttribute("aria-label", hints ? `${name}: ${worth.words}` : name);
  button.addEventListener("click", () => onMove(step.index));
  aimFrom(button, match.moveOf(step));
  return button;
}

/**
 * For more moves than there is room for buttons.
 * @param {Match} match
 * @param {Step[]} steps
 * @param {boolean} hints
 * @param {(index: number) => void} onMove
 */
function moveMenu(match, steps, hints, onMove) {
  const options = steps.map((step) => takeInWords(match, step) + (hints ? `: ${match.worthOf(step).words}` : ""));
  const menu = element("select", "", ...options.map((text) => new Option(text)));
  menu.setAttribute("aria-label", "Your move");
  const button = element("button", "", "Move");
  button.addEventListener("click", () => onMove(steps[menu.selectedIndex].index));
  return [menu, button];
}

/**
 * @param {Match} match
 * @param {boolean} hints
 * @param {(index: number) => void} onMove
 */
function drawMoves(match, hints, onMove) {
  const { game, node } = match;
  const steps = match.readerMoves ? node.moves.map((_, index) => ({ from: match.at, index })) : [];
  const rows = (node.labelled ? [0] : game.piles).flatMap((_, pile) => {
    const offered = steps.filter((step) => match.moveOf(step)[0] === pile);
    if (offered.length === 0) return [];
    const verb = node.labelled ? "Choose" : game.countsUp ? "Count to" : "Take";
    const label = game.piles.length > 1 ? `From pile ${pile + 1}` : verb;
    const controls =
      offered.length > MOST_MOVE_BUTTONS
        ? moveMenu(match, offered, hints, onMove)
        : offered.map((step) => moveButton(match, step, hints, onMove));
    return [element("div", "offer", element("span", "", label), ...controls)];
  });
  byId("moves").replaceChildren(...rows);
}
