// One answer on the page: its words, and the grid or the ring that goes with them.
import { commandOf } from "./address";
import { linkCommands, partOf, withoutIds } from "./parts";
import type { Fault, Question, Reply } from "./protocol";
import { isScript } from "./question";
import type { Solver } from "./solver";
import { rulesOf, viewOf } from "./views";

export function faultCard(fault: Fault, question: Question): HTMLElement {
  const card = element("div", "refusal", element("p", "", fault.message));
  card.role = "alert";
  if (!fault.isLimit) return card;
  const command = element("code", "", commandOf(question));
  keepWordsWhole(command);
  card.append(element("p", "aside", "The program has more room than a browser. Run it there:"), command);
  return card;
}

export function notesOf({ notes }: Reply): HTMLElement[] {
  return notes.slice(0, 50).map((note) => element("p", "note", element("b", "", "Note"), element("span", "", note)));
}

export class Pane {
  private readonly lead = element("div", "lead");
  private readonly words = element("div", "words");
  private readonly grid = element("div", "beside");
  private stopRing = () => {};

  /** A pane that has `onPile` is the live one: its cells can be chosen, and its ring runs. */
  constructor(readonly root: HTMLElement, private readonly onPile?: (pile: string) => void) {
    root.append(this.lead, element("div", "columns", this.words, this.grid));
  }

  get verdict(): string {
    return this.lead.querySelector(".verdict")?.textContent ?? "";
  }

  clear(): void {
    this.stopRing();
    for (const slot of [this.lead, this.words, this.grid]) slot.replaceChildren();
  }

  /** Leaves the old words in place when it gives a fault. */
  async showWords(question: Question, solver: Solver): Promise<Fault | undefined> {
    const reply = await solver.ask({ ...question, form: "part" });
    if (reply.error) return reply.error;
    const part = this.onPile ? partOf(reply.text) : withoutIds(partOf(reply.text));
    linkCommands(part, question);
    const children = [...part.children];
    const leading = children.slice(0, children.findIndex((child) => child.matches(".verdict")) + 1);
    this.stopRing();
    this.lead.replaceChildren(...leading);
    this.words.replaceChildren(part, ...notesOf(reply));
    if (!hasGrid(question)) this.grid.replaceChildren();
    if (part.querySelector("#ring")) this.stopRing = setUpRing(dataIn("ring-data") as RingData);
    return undefined;
  }

  async showGrid(question: Question, solver: Solver): Promise<void> {
    if (!hasGrid(question)) return;
    const reply = await solver.ask({ ...rulesOf(question), command: "report", form: "part" });
    const hadFocus = this.grid.contains(document.activeElement);
    this.grid.replaceChildren(...(reply.error || !reply.text ? [] : [partOf(reply.text)]));
    const cells = [...this.grid.querySelectorAll("button")];
    if (!this.onPile) return cells.forEach((cell) => (cell.disabled = true));
    offerCells(cells, (chosen) => this.onPile?.(cells[chosen].querySelector("b")?.textContent ?? ""));
    if (hadFocus) cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }
}

function hasGrid(question: Question): boolean {
  return ["answer", "table"].includes(viewOf(question) ?? "") && !isScript(question);
}
