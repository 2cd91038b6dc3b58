// The question of the moment, and everything on the page that follows it.
import { beginWork, endWork, showProgress } from "./activity";
import { addressOf, commandOf, isCarried, parseAddress, parseCommand } from "./address";
import { Controls } from "./controls";
import { Editor } from "./editor";
import { FIFTEEN_STONES, keepDraft } from "./gallery";
import { faultCard, Pane } from "./pane";
import type { Fault, Question } from "./protocol";
import { fileOf, scripts, sizeKeyOf, sizeOf, textOf, valueOf, withText, withValues } from "./question";
import { Sitting } from "./sitting";
import { Solver, Stopped } from "./solver";
import { asked, askedLike, type View, viewOf, VIEWS } from "./views";

/** Changes to one control within this time are one step of the history. */
const ONE_EDIT_MS = 2000;
const EDITOR_PAUSE_MS = 250;

export class Workbench {
  question = parseCommand(FIFTEEN_STONES);
  readonly solver = new Solver(showProgress);
  private pinned?: Question;
  private lastEdit = { source: "", time: 0 };
  private timer = 0;
  private readonly largeFiles = new Map<string, string>();
  private readonly live = new Pane(byId("live"), (pile) => this.choosePile(pile));
  private readonly kept = new Pane(byId("kept"));
  private readonly controls = new Controls(() => this.question, (question, key) => this.go(question, `control ${key}`));
  private readonly sitting = new Sitting(this.solver, () => this.answer());
  private readonly editor = new Editor((file, text) => {
    if (/\.lua$/i.test(file)) keepDraft(text);
    this.go(withText(this.question, file, text), "editor");
  });

  constructor() {
    byId("views").replaceChildren(...Object.entries(VIEWS).map(([view, label]) => Object.assign(element("a", "", label), { id: `view-${view}` })));
    byId("pin").addEventListener("click", () => {
      this.pinned = this.pinned ? undefined : this.question;
      this.show("");
    });
    byId("stop").addEventListener("click", () => {
      this.solver.stop();
      endWork();
      this.showFault({ message: "Stopped.", setting: "", isLimit: true });
    });
    addEventListener("hashchange", () => this.follow());
  }

  /** Asks what the address says. */
  follow(): void {
    this.question = location.hash.length > 1 ? parseAddress(location.hash) : parseCommand(FIFTEEN_STONES);
    const file = fileOf(this.question);
    const large = this.largeFiles.get(file ?? "");
    if (file && large && !textOf(this.question, file)) this.question = withText(this.question, file, large);
    if (this.question.command === "report") this.question = asked(this.question, "answer");
    this.lastEdit.source = "";
    this.show("");
  }

  /** `source` names what the reader is typing in, if anything. */
  go(question: Question, source = ""): void {
    const goesOn = source !== "" && source === this.lastEdit.source && performance.now() < this.lastEdit.time + ONE_EDIT_MS;
    this.lastEdit = { source, time: performance.now() };
    this.question = question;
    for (const file of question.files) if (!isCarried(file)) this.largeFiles.set(...file);
    try {
      history[goesOn ? "replaceState" : "pushState"](null, "", addressOf(question));
    } catch {
      // Some browsers limit how often the address may change. The next change catches up.
    }
    this.show(source);
  }

  private choosePile(pile: string): void {
    const others = sizeOf(this.question).split(",").slice(0, -1);
    this.go(withValues(this.question, sizeKeyOf(this.question), [...others, pile].join(",")), "grid");
  }

  private show(source: string): void {
    const { question } = this;
    const view = viewOf(question);
    document.title = commandOf(question).slice(0, 100);
    this.controls.show(question, source.startsWith("control"));
    const file = fileOf(question);
    this.editor.show(file, textOf(question, file ?? ""));
    byId("edit-script").hidden = !scripts.has(valueOf(question, "game") ?? "");
    byId("views").hidden = !view;
    for (const each of Object.keys(VIEWS) as View[]) {
      byId(`view-${each}`).setAttribute("href", addressOf(each === view ? question : asked(question, each)));
      byId(`view-${each}`).setAttribute("aria-current", each === view ? "page" : "false");
    }
    byId("pin").setAttribute("aria-pressed", String(this.pinned !== undefined));
    byId("pin").hidden = view === "play";
    clearTimeout(this.timer);
    if (source !== "editor") return this.answer();
    this.solver.stop();
    byId("answers").setAttribute("aria-busy", "true");
    this.timer = window.setTimeout(() => this.answer(), EDITOR_PAUSE_MS);
  }

  private answer(): void {
    this.sitting.leave();
    beginWork();
    this.workOut(this.question).then(endWork, (error: unknown) => error instanceof Stopped || reportError(error));
  }

  private async workOut(question: Question): Promise<void> {
    const plays = question.command === "play";
    const fault = await (plays ? this.sitting.begin(question) : this.live.showWords(question, this.solver));
    this.showFault(fault);
    if (fault) return;
    const pinned = plays ? undefined : this.pinned && askedLike(this.pinned, question);
    byId("game").hidden = !plays;
    byId("pinned").hidden = !pinned;
    byId("live").hidden = plays;
    byId("spoken").textContent = plays ? "" : this.live.verdict;
    if (plays) return this.live.clear();
    await this.live.showGrid(question, this.solver);
    if (!pinned) return;
    const pinnedFault = await this.kept.showWords(pinned, this.solver);
    byId("pinned-fault").replaceChildren(...(pinnedFault ? [faultCard(pinnedFault, pinned)] : []));
    await (pinnedFault ? this.kept.clear() : this.kept.showGrid(pinned, this.solver));
  }

  private showFault(fault?: Fault): void {
    const isInFile = this.editor.mark(fault);
    const isPlaced = this.controls.mark(isInFile ? undefined : fault) || isInFile;
    const pointer = element("p", "aside", "There is no answer until the marked mistake is mended.");
    byId("fault").replaceChildren(...(!fault ? [] : [isPlaced ? pointer : faultCard(fault, this.question)]));
    // An old answer must not pass for that of the new question. It keeps its room, so that the page does not jump.
    byId("answers").classList.toggle("outdated", fault !== undefined);
  }
}
