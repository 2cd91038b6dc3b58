// The things that can be asked about one game. Each is a command, with the game's rules.
import type { Question } from "./protocol";
import { flagsOf, isScript, sizeKeyOf, sizeOf, valueOf, withValues } from "./question";

export const VIEWS = {
  answer: "Who wins",
  working: "The working",
  table: "Table",
  period: "Period",
  collude: "Ganging up",
  fairness: "Fairness",
  play: "Play",
};
export type View = keyof typeof VIEWS;

const MOST_WEIGHED_PILES = 200;

export function viewOf(question: Question): View | undefined {
  const has = (key: string) => valueOf(question, key) !== undefined;
  if (question.command === "solve") return has("explain") ? "working" : has("simulate") ? "fairness" : "answer";
  if (question.command === "sweep") return has("sets-up-to") || has("for") ? undefined : "fairness";
  return (["table", "period", "collude", "play"] as const).find((view) => view === question.command);
}

/** The game alone, as a question for solve. */
export function rulesOf(question: Question): Question {
  const shared = (command: string) => flagsOf(command).map((flag) => flag.name);
  const kept = shared("solve").filter((key) => shared("table").includes(key));
  const settings = question.settings.filter(([key]) => kept.includes(key));
  const rules = { command: "solve", settings, files: question.files };
  // A sweep of 1..15 stands for the game of 15.
  const last = /^\d+\.\.(\d+)$/.exec(sizeOf(rules))?.[1];
  return last ? withValues(rules, sizeKeyOf(rules), last) : rules;
}

export function asked(game: Question, view: View): Question {
  const rules = rulesOf(game);
  if (view === "answer") return rules;
  if (view === "working") return withValues(rules, "explain", "");
  if (view !== "fairness") return { ...rules, command: view };
  if (isScript(rules)) return withValues(withValues(rules, "simulate", "10000"), "seed", "1");
  const size = sizeOf(rules);
  const sweep = { ...rules, command: "sweep" };
  const isSmall = /^[1-9]\d*$/.test(size) && Number(size) <= MOST_WEIGHED_PILES;
  return isSmall ? withValues(sweep, sizeKeyOf(rules), `1..${size}`) : sweep;
}

/** Another game, asked what `like` is asked. */
export function askedLike(game: Question, like: Question): Question {
  const view = viewOf(like);
  if (!view || !viewOf(game)) return game;
  const rules = flagsOf("solve").map((flag) => flag.name);
  const more = ["table", "period", "collude"].includes(view) ? like.settings.filter(([key]) => !rules.includes(key)) : [];
  const question = asked(game, view);
  return { ...question, settings: [...question.settings, ...more] };
}
