// A game being played. The solver keeps it, and says what the board shows.
import { partOf } from "./parts";
import type { Action, Fault, Question, Reply } from "./protocol";
import { type Solver, Stopped } from "./solver";

const PAUSE_MS = 650;
const LONGEST_WAIT_MS = 3000; // For all the others together.
const MOST_UNANSWERED_STEPS = 2000; // A game with loops may go on without a person for ever.

interface SittingView extends BoardView {
  rules: string;
  /** How to type a move, where they are too many to offer. */
  typed: string;
  /** Markup: the reasons behind a hint, or the result. */
  more: string;
}

export class Sitting {
  private hints = false;
  private timer = 0;
  private unanswered = 0;
  private queue = Promise.resolve();
  // Goes up when a game is left, so that what was queued for it is dropped.
  private game = 0;

  constructor(private readonly solver: Solver, restart: () => void) {
    dropSecondTaps();
    byId("restart").addEventListener("click", restart);
    byId("undo").addEventListener("click", () => this.act({ action: "undo" }));
    byId("hint").addEventListener("click", () => {
      this.hints = !this.hints;
      byId("hint").setAttribute("aria-pressed", String(this.hints));
      this.act({ action: "look" });
    });
    byId("typed").addEventListener("submit", (event) => {
      event.preventDefault();
      this.act({ action: "type", text: (byId("typed-move") as HTMLInputElement).value });
    });
  }

  leave(): void {
    clearTimeout(this.timer);
    this.game += 1;
  }

  async begin(question: Question): Promise<Fault | undefined> {
    const reply = await this.solver.ask({ ...question, form: "board", hints: this.hints });
    this.unanswered = 0;
    if (!reply.error) this.draw(reply);
    return reply.error;
  }

  // One at a time, since a request that overtook another would end the worker, and the game with it.
  private act(action: Action): void {
    const { game } = this;
    clearTimeout(this.timer);
    this.unanswered = action.action === "wait" ? this.unanswered + 1 : 0;
    this.queue = this.queue
      .then(async () => {
        if (game === this.game) this.draw(await this.solver.ask({ ...action, form: "act", hints: this.hints }));
      })
      .catch((error: unknown) => error instanceof Stopped || reportError(error))
      .then(() => {});
  }

  private draw({ text, error }: Reply): void {
    byId("move-fault").textContent = error?.message ?? "";
    if (error) return;
    const view = JSON.parse(text) as SittingView;
    const wasTyping = byId("typed").contains(document.activeElement);
    drawBoard(view, ({ pile, take }) => this.act({ action: "move", pile, take }));
    byId("game-rules").textContent = view.rules;
    byId("more").replaceChildren(...partOf(view.more).querySelectorAll(":scope > :not(.verdict)"));
    byId("typed-label").textContent = view.typed || byId("typed-label").textContent;
    byId("typed").hidden = !view.typed && !(wasTyping && view.waiting);
    if (!view.typed) (byId("typed-move") as HTMLInputElement).value = "";
    clearTimeout(this.timer);
    if (!view.waiting) return;
    if (this.unanswered === MOST_UNANSWERED_STEPS) {
      byId("status").textContent = "The game has gone on for long without you, and is stopped here.";
      return;
    }
    const pause = calm() ? 0 : Math.min(PAUSE_MS, LONGEST_WAIT_MS / view.seats.length);
    this.timer = window.setTimeout(() => this.act({ action: "wait" }), pause);
  }
}
