// Reading and changing a question.
import type { Command, Flag, Question, Setting } from "./protocol";

/** Where an answer goes is for the page to say. */
export const PAGE_FLAGS = ["format", "json", "output", "plot", "resume", "threads", "quiet", "verbose", "help"];

export const commands = new Map<string, Command>();
export const scripts = new Map<string, string>();
export const pileGames = new Map<string, Setting[]>();

export function flagsOf(command: string): Flag[] {
  return commands.get(command)?.groups.flatMap((group) => group.flags) ?? [];
}

export function valuesOf(question: Question, key: string): string[] {
  return question.settings.filter(([name]) => name === key).map(([, value]) => value);
}

export function valueOf(question: Question, key: string): string | undefined {
  return valuesOf(question, key).at(0);
}

export function without(question: Question, ...keys: string[]): Question {
  return { ...question, settings: question.settings.filter(([key]) => !keys.includes(key)) };
}

/** The key keeps its place on the command line. */
export function withValues(question: Question, key: string, ...values: string[]): Question {
  const place = question.settings.findIndex(([name]) => name === key);
  const { settings } = without(question, key);
  settings.splice(place < 0 ? settings.length : place, 0, ...values.map((value): Setting => [key, value]));
  return { ...question, settings };
}

export function isScript(question: Question): boolean {
  return /\.lua$/i.test(valueOf(question, "rules") ?? "") || scripts.has(valueOf(question, "game") ?? "");
}

/** The rules that --game brings, which the question's own override. */
export function inheritedBy(question: Question): Question {
  return { ...question, settings: pileGames.get(valueOf(question, "game") ?? "") ?? [] };
}

/** The flag that gives the size of the game. */
export function sizeKeyOf(question: Question): string {
  const keys = [...question.settings, ...inheritedBy(question).settings].map(([key]) => key);
  return keys.find((key) => key === "pile" || key === "count-to") ?? "pile";
}

export function sizeOf(question: Question): string {
  const key = sizeKeyOf(question);
  return valueOf(question, key) ?? valueOf(inheritedBy(question), key) ?? "";
}

/** The name of the file that it reads, if any. */
export function fileOf(question: Question): string | undefined {
  return valueOf(question, "rules") ?? valueOf(question, "file") ?? valueOf(question, "graph");
}

export function textOf(question: Question, file: string): string {
  return question.files.find(([name]) => name === file)?.[1] ?? "";
}

export function withText(question: Question, file: string, text: string): Question {
  return { ...question, files: [[file, text], ...question.files.filter(([name]) => name !== file)] };
}
