// What the page and its worker say to each other. web/solver/main.cpp is the other end.

export type Setting = [key: string, value: string];

/** A command line, with the text of the files that it names. */
export interface Question {
  command: string;
  settings: Setting[];
  files: [name: string, text: string][];
}

/** "part" is markup for this page, "html" a page of its own, and "board" a BoardView of a new game. */
export type Form = "part" | "json" | "csv" | "svg" | "html" | "board";

export interface Action {
  action: "move" | "type" | "wait" | "undo" | "look";
  pile?: number;
  take?: number;
  text?: string;
}

export type Request =
  | (Question & { form: Form; hints?: boolean })
  | (Action & { form: "act"; hints: boolean })
  | { form: "commands" | "gallery" }
  | { form: "decode"; bytes: ArrayBuffer };

export interface Fault {
  message: string;
  setting: string;
  isLimit: boolean;
}

export interface Reply {
  text: string;
  notes: string[];
  error?: Fault;
}

export interface Progress {
  unit: string;
  done: number;
  total: number;
}

export interface Flag {
  name: string;
  value: string;
  help: string;
  repeated: boolean;
  optional: boolean;
}

export interface Command {
  name: string;
  summary: string;
  operand: string;
  formats: string[];
  groups: { title: string; flags: Flag[] }[];
}

export interface BuiltInGame {
  name: string;
  summary: string;
  settings?: Setting[];
  script?: string;
}
