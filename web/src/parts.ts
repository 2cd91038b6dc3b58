// Putting the solver's markup on the page.
import { addressOf, parseCommand } from "./address";
import type { Question } from "./protocol";

/**
 * The one place where markup is parsed. It is for the solver's alone, which escapes users' text; and the page's policy
 * would let no script in it run.
 */
export function partOf(markup: string): HTMLElement {
  const part = element("div", "part", ...new DOMParser().parseFromString(markup, "text/html").body.childNodes);
  for (const frame of part.querySelectorAll("header, main")) frame.replaceWith(...frame.childNodes);
  part.querySelectorAll("h1, .kicker").forEach((heading) => heading.remove());
  part.querySelectorAll("th:empty").forEach((cell) => cell.replaceWith(element("td", "")));
  part.querySelector(":scope > p.strong")?.classList.add("verdict");
  for (const box of part.querySelectorAll<HTMLElement>(".scroll, .laps")) {
    showWhereMoreIs(box);
    // A keyboard can scroll only what it can reach.
    new ResizeObserver(() => {
      const scrolls = box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 8;
      if (scrolls && !box.querySelector("button")) box.tabIndex = 0;
    }).observe(box);
  }
  return part;
}

/** A command that an answer suggests becomes a link that asks it. */
export function linkCommands(part: HTMLElement, { files }: Question): void {
  for (const code of part.querySelectorAll(".note code")) {
    const href = addressOf({ ...parseCommand(code.textContent), files });
    keepWordsWhole(code);
    code.replaceChildren(Object.assign(element("a", "", ...code.childNodes), { href }));
  }
}

/** For a second copy on the page. */
export function withoutIds(part: HTMLElement): HTMLElement {
  part.querySelector("#ring")?.remove();
  part.querySelectorAll("[id]").forEach((named) => named.removeAttribute("id"));
  return part;
}
