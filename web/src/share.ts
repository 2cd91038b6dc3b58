// Keeping an answer: its address, its command, its Python, files to download, and a worksheet.
import { commandOf, isCarried, pythonOf } from "./address";
import { faultCard } from "./pane";
import { partOf, withoutIds } from "./parts";
import type { Form, Question } from "./protocol";
import { commands, flagsOf, isScript, valueOf, withValues } from "./question";
import { Solver, Stopped } from "./solver";
import { asked, rulesOf, viewOf } from "./views";

const WORKSHEET_ROWS = "21";
const TYPES: Record<string, string> = { csv: "text/csv", json: "application/json", svg: "image/svg+xml", html: "text/html" };

function save(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The question whose answer is that download, if there is one. */
function sourceOf(question: Question, form: string): Question | undefined {
  const isGame = viewOf(question) !== undefined;
  const draws = flagsOf(question.command).some(({ name }) => name === "plot") && !(isGame && question.command === "sweep");
  if (form === "svg" && !(draws && !isScript(question))) {
    return isGame && !isScript(question) ? asked(question, "table") : undefined;
  }
  if (form === "html" && isGame) return { ...rulesOf(question), command: "report" };
  if (question.command === "play" || (form === "csv" && viewOf(question) === "working")) return rulesOf(question);
  return form === "svg" || commands.get(question.command)?.formats.includes(form) ? question : undefined;
}

function sheet(title: string, markup: string, isBlank: boolean): HTMLElement {
  const part = withoutIds(partOf(markup));
  if (isBlank) {
    part.querySelectorAll(".note, .verdict, .plot, h2").forEach((spoiler) => spoiler.remove());
    for (const cell of part.querySelectorAll("tr:has(td.plain) td:not(:first-child), tr:not(:first-child) td:not(:first-child)")) {
      cell.replaceChildren();
      cell.className = "blank";
    }
  }
  const name = isBlank ? [element("p", "aside", "Name: ______________________________")] : [];
  return element("section", "sheet", element("h2", "", title), ...name, part);
}

export class Share {
  private readonly solver = new Solver(({ unit, done }) => this.say(`${done.toLocaleString("en")} ${unit}… Close this to stop.`));

  constructor(private readonly current: () => Question) {
    for (const button of byId("share").querySelectorAll<HTMLElement>("[data-form]")) {
      const form = button.dataset.form as Form;
      button.addEventListener("click", () => {
        const question = sourceOf(current(), form);
        if (question) void this.withAnswer(question, form, (text) => save(`stones.${form}`, text, TYPES[form]));
      });
    }
    for (const button of byId("share").querySelectorAll<HTMLElement>("[data-copy]")) {
      button.addEventListener("click", () => void this.copy(byId(button.dataset.copy ?? "")));
    }
    byId("save-file").addEventListener("click", () => current().files.forEach(([name, text]) => save(name, text, "text/plain")));
    byId("worksheet").addEventListener("click", () => void this.printWorksheet());
    byId("share").addEventListener("close", () => this.solver.stop());
    addEventListener("afterprint", () => byId("sheets").replaceChildren());
  }

  open(): void {
    const question = this.current();
    byId("as-address").textContent = location.href;
    byId("as-command").textContent = commandOf(question);
    byId("as-python").textContent = pythonOf(question);
    byId("save-file").hidden = question.files.length === 0;
    for (const button of byId("share").querySelectorAll<HTMLElement>("[data-form]")) button.hidden = !sourceOf(question, button.dataset.form ?? "");
    this.say(question.files.every(isCarried) ? "" : "The file is too large for an address, so pass it on beside the link.");
    (byId("share") as HTMLDialogElement).showModal();
  }

  private say(...news: (string | Node)[]): void {
    byId("share-status").replaceChildren(...news);
  }

  private async copy(source: HTMLElement): Promise<void> {
    getSelection()?.selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.textContent);
      this.say("Copied.");
    } catch {
      this.say("It is selected, ready to copy.");
    }
  }

  private async withAnswer(question: Question, form: Form, use: (text: string) => void): Promise<void> {
    this.say("Working…");
    try {
      const { text, error } = await this.solver.ask({ ...question, form });
      this.say(error ? faultCard(error, question) : "");
      if (!error) use(text);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }

  private printWorksheet(): Promise<void> {
    let question = this.current();
    const view = viewOf(question);
    if (view && view !== "table") question = isScript(question) ? rulesOf(question) : asked(question, "table");
    if (question.command === "table" && valueOf(question, "to") === undefined) question = withValues(question, "to", WORKSHEET_ROWS);
    return this.withAnswer(question, "part", (markup) => {
      byId("sheets").replaceChildren(sheet("Worksheet: fill in the blanks", markup, true), sheet("Answers", markup, false));
      (byId("share") as HTMLDialogElement).close();
      print();
    });
  }
}
