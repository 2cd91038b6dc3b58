// The controls of a question. The common ones have plain labels; the rest are made from the command's flags.
import type { Fault, Flag, Question } from "./protocol";
import { flagsOf, inheritedBy, isScript, PAGE_FLAGS, sizeKeyOf, valueOf, valuesOf, without, withValues } from "./question";
import { viewOf } from "./views";

interface Plain {
  key: string;
  label: string;
  example?: string;
  choices?: [value: string, label: string][];
}

interface Control {
  key: string;
  input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  fault: HTMLElement;
}

const PLAYERS = { key: "players", label: "Players", example: "2" };
const NAMES = { key: "names", label: "Names", example: "Alice, Bob, …" };
const SIMULATE = { key: "simulate", label: "Games to simulate", example: "none" };
const SHARED = "equal share";
const PAYOFFS: Plain = {
  key: "payoff",
  label: "Payoffs",
  choices: [
    ["", "Default"],
    ["lasker", "Last taker is paid by the one before"],
    ["last-wins", "Last taker wins"],
    ["last-loses", "Last taker loses"],
    ["podium", "Podium: a prize for each place"],
  ],
};
const BY_COMMAND: Record<string, Plain[] | undefined> = {
  table: [{ key: "to", label: "Last row", example: "enough" }],
  collude: [
    { key: "against", label: "All against seat", example: "e.g. 1" },
    { key: "coalition", label: "Or only this group", example: "e.g. 2,3" },
  ],
  play: [
    { key: "human", label: "Seats for people", example: "1, or 1,3, or all" },
    { key: "opponents", label: "The computer", choices: [["", "Plays best"], ["colluding", "Colludes"], ["random", "Is random"]] },
  ],
  bill: [PLAYERS, { key: "start", label: "Starts at seat", example: "1" }, { key: "left", label: "Chance of left", example: SHARED },
    { key: "right", label: "Chance of right", example: SHARED }, { key: "stop", label: "Chance to keep", example: SHARED }, SIMULATE],
  chain: [{ key: "start", label: "Start" }, { key: "target", label: "Target" }, { key: "after", label: "After steps" }, SIMULATE],
  grundy: [{ key: "takes", label: "Takes" }, { key: "octal", label: "Or an octal code" }, { key: "pile", label: "Piles" }],
  sweep: [{ key: "sets-up-to", label: "Take sets up to" }, PLAYERS],
};
const SHOWN_ELSEWHERE = ["rules", "game", "graph", "explain"];
/** A control shows either key, and the one that was not typed gives way. */
const TWINS: Record<string, string | undefined> = { "max-take": "takes" };

function plainControls(question: Question): Plain[] {
  const has = (key: string) => valueOf(question, key) !== undefined;
  if (question.command === "walk") {
    const ring = [{ key: "ring", label: "Dots in the ring" }, { key: "forward", label: "Chance forward", example: "1/2" }];
    return [...(has("graph") ? [{ key: "start", label: "Start" }] : ring), SIMULATE];
  }
  if (!viewOf(question)) return BY_COMMAND[question.command] ?? [];
  const own = question.command === "sweep" ? [] : (BY_COMMAND[question.command] ?? []);
  if (isScript(question)) {
    const set = { key: "set", label: "Settings, one a line", example: "name=value" };
    return [{ key: "pile", label: "Piles", example: "as written" }, { ...PLAYERS, example: "as written" }, NAMES, set, ...own];
  }
  const inherited = (plain: Plain) => {
    const example = has("rules") ? "as written" : shownValue(inheritedBy(question), plain.key);
    return example ? { ...plain, example } : plain;
  };
  const size = sizeKeyOf(question) === "count-to" ? { key: "count-to", label: "Count to" } : { key: "pile", label: "Piles", example: "15, or 3,4,5" };
  const takes = { key: "takes", label: "Takes", example: "1..5, or 1,3,4, or squares" };
  const payoffs = has("eliminate") ? [] : [PAYOFFS];
  return [...[size, PLAYERS, takes].map(inherited), ...payoffs, NAMES, ...own];
}

function choicesOf(flag: Flag): Plain["choices"] {
  return /^[a-z]+(\|[a-z]+)+$/.test(flag.value) ? [["", "default"], ...flag.value.split("|").map((word): [string, string] => [word, word])] : undefined;
}

function shownValue(question: Question, key: string): string {
  const most = valueOf(question, "max-take");
  if (key === "takes" && most !== undefined && /^\w+$/.test(most)) return `1..${most}`;
  return valuesOf(question, key).join("\n");
}

function changed(question: Question, flag: Flag, input: Control["input"]): Question {
  if (input instanceof HTMLInputElement && input.type === "checkbox") return withValues(question, flag.name, ...(input.checked ? [""] : []));
  const lines = input.value.split("\n").map((line) => line.trim()).filter((line) => line !== "");
  const most = flag.name === "takes" ? /^1\.\.(\d+)$/.exec(lines[0] ?? "")?.[1] : undefined;
  if (most) return withValues(without(question, "takes"), "max-take", most);
  const twins = flag.name === "takes" ? ["max-take"] : flag.name === "max-take" ? ["takes"] : [];
  return withValues(without(question, ...twins), flag.name, ...lines);
}

export class Controls {
  private controls: Control[] = [];
  private shape = "";

  constructor(
    private readonly current: () => Question,
    private readonly onChange: (question: Question, key: string) => void,
  ) {
    byId("rules").addEventListener("submit", (event) => event.preventDefault());
  }

  /** What is being typed stays as it is, unless the question came from elsewhere. */
  show(question: Question, isTyped: boolean): void {
    const plain = plainControls(question);
    const shape = JSON.stringify([question.command, plain]);
    if (shape !== this.shape && !isTyped) {
      this.shape = shape;
      this.build(question, plain);
    }
    for (const { key, input } of this.controls) {
      if (isTyped && input === document.activeElement) continue;
      const value = shownValue(question, key);
      if (input instanceof HTMLSelectElement && ![...input.options].some((option) => option.value === value)) {
        input.querySelector(".own")?.remove();
        input.append(Object.assign(new Option(value, value), { className: "own" }));
      }
      if (input instanceof HTMLInputElement) input.checked = valueOf(question, key) !== undefined;
      input.value = value;
    }
    const isHidden = (key: string) => !SHOWN_ELSEWHERE.includes(key) && this.controlFor(key)?.input.closest("details");
    const hidden = question.settings.filter(([key]) => isHidden(key)).length;
    byId("more-count").textContent = hidden > 0 ? `(${hidden} set)` : "";
  }

  /** Gives whether it has a control to stand beside. */
  mark(fault?: Fault): boolean {
    const control = fault && !fault.isLimit ? this.controlFor(fault.setting) : undefined;
    for (const each of this.controls) {
      each.fault.textContent = each === control ? (fault?.message ?? "") : "";
      each.input.setAttribute("aria-invalid", String(each === control));
    }
    control?.input.closest("details")?.toggleAttribute("open", true);
    return control !== undefined;
  }

  private controlFor(key: string): Control | undefined {
    const fitting = this.controls.filter((control) => control.key === key || control.key === TWINS[key]);
    return fitting.find(({ input }) => input === document.activeElement) ?? fitting.at(0);
  }

  private build(question: Question, plain: Plain[]): void {
    const flags = flagsOf(question.command).filter(({ name }) => !PAGE_FLAGS.includes(name) && name !== "strategy");
    this.controls = [];
    const fields = plain.flatMap((each) => flags.filter(({ name }) => name === each.key).flatMap((flag) => this.field(flag, each, "")));
    byId("plain").replaceChildren(...fields);
    // A list of payoffs is typed, so that flag is in both places.
    const rare = flags.filter(({ name }) => name === "payoff" || !plain.some(({ key }) => key === name));
    byId("rare").replaceChildren(...rare.flatMap((flag) => {
      const made = { key: flag.name, label: flag.name, example: flag.value, choices: choicesOf(flag) };
      return this.field(flag, made, flag.help);
    }));
  }

  private field(flag: Flag, { key, label, example, choices }: Plain, help: string): HTMLElement[] {
    let input: Control["input"] = element(flag.repeated ? "textarea" : "input", "");
    Object.assign(input, { placeholder: example ?? "", spellcheck: false, autocapitalize: "off" });
    if (input instanceof HTMLTextAreaElement) input.rows = 2;
    else if (flag.value === "") input.type = "checkbox";
    if (choices) input = element("select", "", ...choices.map(([value, words]) => new Option(words, value)));
    const id = `${help ? "rare" : "plain"}-${key}`;
    const fault = Object.assign(element("p", "fault"), { id: `${id}-fault`, role: "alert" });
    const hint = Object.assign(element("p", "help", help), { id: `${id}-help` });
    Object.assign(input, { id, autocomplete: "off" });
    input.setAttribute("aria-describedby", `${fault.id} ${hint.id}`);
    const control = { key, input, fault };
    input.addEventListener("input", () => this.onChange(changed(this.current(), flag, control.input), key));
    this.controls.push(control);
    const caption = Object.assign(element("label", "", label), { htmlFor: id });
    // The message has a row of its own, since a control may be narrow.
    return [element("div", `field ${key}-field`, caption, input, hint), fault];
  }
}
