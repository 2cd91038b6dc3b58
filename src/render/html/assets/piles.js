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

/**
 * Lets the reader choose among the cells of a grid. `byPointer` tells a click from an arrow key.
 * @param {HTMLElement[]} cells
 * @param {(chosen: number, byPointer: boolean) => void} onChoose
 */
function offerCells(cells, onChoose) {
  /** @type {(chosen: number, byPointer: boolean) => void} */
  const choose = (chosen, byPointer) => {
    cells.forEach((cell, index) => {
      cell.setAttribute("aria-pressed", String(index === chosen));
      cell.tabIndex = index === chosen ? 0 : -1;
    });
    cells[chosen].focus();
    onChoose(chosen, byPointer);
  };
  const own = cells.find((cell) => cell.tabIndex === 0);
  if (own) scrollWithin(own);
  else cells.at(0)?.setAttribute("tabindex", "0");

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
    cell.addEventListener("click", () => choose(index, true));
    cell.addEventListener("keydown", (event) => {
      const target = keys[event.key];
      if (!target || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(target(), false);
    });
  });
}

offerCells(
  [...document.querySelectorAll("button")].filter((button) => button.matches("#piles .cell")),
  (chosen, byPointer) => {
    const details = byId("pile-details");
    [...details.children].forEach((article, index) => article.toggleAttribute("hidden", index !== chosen));
    // On a phone the card lies below the grid.
    if (byPointer) details.scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
  },
);
