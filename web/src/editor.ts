// The editor of a script, a rule file, a chain or a graph.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Fault } from "./protocol";

export class Editor {
  private view?: EditorView;
  private file?: string;

  constructor(private readonly onEdit: (file: string, text: string) => void) {}

  show(file: string | undefined, text: string): void {
    byId("source").hidden = file === undefined;
    const isShown = file === this.file && text === this.view?.state.doc.toString();
    this.file = file;
    if (file === undefined || isShown) return;
    byId("source-name").textContent = file;
    const mode = /\.lua$/i.test(file) ? lua : /\.toml$/i.test(file) ? toml : undefined;
    const extensions = [
      [lineNumbers(), lintGutter(), history(), bracketMatching(), indentOnInput(), syntaxHighlighting(classHighlighter)],
      mode ? StreamLanguage.define(mode) : [],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": file, "aria-describedby": "source-fault", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && this.onEdit(file, update.state.doc.toString())),
    ];
    this.view ??= new EditorView({ parent: byId("editor") });
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Gives whether the fault is in the file. */
  mark(fault?: Fault): boolean {
    const { view, file } = this;
    if (!view || file === undefined) return false;
    const isHere = fault !== undefined && !fault.isLimit && fault.message.includes(file);
    // A message about a file starts with its name and the line.
    const number = isHere ? Number(/^(?:, line |:)(\d+)/.exec(fault.message.split(file)[1])?.[1]) : NaN;
    const line = number >= 1 ? view.state.doc.line(Math.min(number, view.state.doc.lines)) : undefined;
    const marks = fault && line ? [{ from: line.from, to: line.to, severity: "error" as const, message: fault.message }] : [];
    view.dispatch(setDiagnostics(view.state, marks));
    byId("source-fault").textContent = isHere ? fault.message : "";
    return isHere;
  }
}
