// Choosing a pile in the grid, by pointer or by arrow keys, shows its moves.

/**
 * The nearest cell straight above or below. A long lap wraps, so only the layout knows which that is.
 * @param {HTMLElement[]} cells
 * @param {number} from
 * @param {1 | -1} direction
 */
function cellInColumn(cells, from, direction) {
  for (let index = from + direction; index >= 0 && index < cells.length; index += direction) {
    if (cells[index].offsetLeft === cells[from].offsetLeft) return index;
  }
  return from;
}

function setUpPiles() {
  const cells = [...document.querySelectorAll("button")].filter((button) => button.matches(".cell"));
  const details = [...document.querySelectorAll("#pile-details > article")];

  /** @param {number} chosen */
  function choose(chosen) {
    cells.forEach((cell, index) => {
      cell.setAttribute("aria-pressed", String(index === chosen));
      cell.tabIndex = index === chosen ? 0 : -1;
      details[index].toggleAttribute("hidden", index !== chosen);
    });
    cells[chosen].focus();
  }

  const own = cells.find((cell) => cell.tabIndex === 0);
  if (own) scrollWithin(own);

  cells.forEach((cell, index) => {
    /** @type {Record<string, (() => number) | undefined>} */
    const keys = {
      ArrowLeft: () => Math.max(index - 1, 0),
      ArrowRight: () => Math.min(index + 1, cells.length - 1),
      ArrowUp: () => cellInColumn(cells, index, -1),
      ArrowDown: () => cellInColumn(cells, index, 1),
      Home: () => 0,
      End: () => cells.length - 1,
    };
    cell.addEventListener("click", () => {
      choose(index);
      // On a phone the card lies below the grid.
      byId("pile-details").scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
    });
    cell.addEventListener("keydown", (event) => {
      const target = keys[event.key];
      if (!target || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(target());
    });
  });
}

setUpPiles();
