// The two editors. A line can be marked as a twin, a breakpoint, or where the program stands.

import { autocompletion, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const KINDS = ["twin", "breakpoint", "standing", "fault"];
const setMarks = StateEffect.define();

// For each kind, the starts of its lines. They move with the text.
const marks = StateField.define({
  create: () => Object.fromEntries(KINDS.map((kind) => [kind, []])),
  update(old, { changes, effects, startState, state }) {
    const survives = (at) => {
      const { to } = startState.doc.lineAt(at);
      return at === to || changes.mapPos(at, 1) < changes.mapPos(to, -1);
    };
    const moved = (at) => state.doc.lineAt(changes.mapPos(at, 1)).from;
    const kept = Object.fromEntries(KINDS.map((kind) => [kind, [...new Set(old[kind].filter(survives).map(moved))]]));
    return Object.assign(kept, ...effects.filter((each) => each.is(setMarks)).map((each) => each.value));
  },
  provide: (field) =>
    EditorView.decorations.from(field, (all) => {
      const ranges = (kind) => all[kind].map((at) => Decoration.line({ class: kind }).range(at));
      return Decoration.set(KINDS.flatMap(ranges), true);
    }),
});

class Dot extends GutterMarker {
  toDOM = () => document.createTextNode("●");
}

const lineOf = ({ doc }, number) => doc.line(Math.min(Math.max(number, 1), doc.lines));
export const cursorLine = ({ state }) => state.doc.lineAt(state.selection.main.head).number;
export const markedLines = (state, kind) => state.field(marks)[kind].map((at) => state.doc.lineAt(at).number);

export function wordAtCursor({ state }) {
  const word = state.wordAt(state.selection.main.head);
  return word ? state.sliceDoc(word.from, word.to) : "";
}

export function mark(view, kind, lines, scrolls = false) {
  const starts = lines.map((number) => lineOf(view.state, number).from);
  const effects = [setMarks.of({ [kind]: starts })];
  if (scrolls && starts.length) effects.push(EditorView.scrollIntoView(starts[0], { yMargin: 60 }));
  view.dispatch({ effects });
}

export function goTo(view, number, column = 1) {
  const { from, to } = lineOf(view.state, number);
  view.dispatch({ selection: { anchor: Math.min(from + column - 1, to) }, scrollIntoView: true });
}

export function toggleBreakpoint(view, line) {
  const lines = new Set(markedLines(view.state, "breakpoint"));
  mark(view, "breakpoint", [...lines.symmetricDifference(new Set([line]))]);
}

export function showProblems(view, messages) {
  const problems = messages.map(([[, number, column], severity, message]) => {
    const line = lineOf(view.state, number);
    const from = Math.max(Math.min(line.from + column - 1, line.to - 1), line.from);
    return { from, to: view.state.wordAt(from)?.to ?? Math.min(from + 1, line.to), severity, message };
  });
  view.dispatch(setDiagnostics(view.state, problems));
}

// Only what differs is replaced, so that the view and the marks stay where they are.
export function replaceText(view, text) {
  const old = view.state.doc.toString();
  let [from, end] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (end < most - from && old.at(-1 - end) === text.at(-1 - end)) end++;
  view.dispatch({ changes: { from, to: old.length - end, insert: text.slice(from, text.length - end) } });
}

const shared = (label, onUpdate) => [
  marks,
  EditorView.lineWrapping,
  syntaxHighlighting(classHighlighter),
  EditorView.contentAttributes.of({ "aria-label": label }),
  EditorView.updateListener.of(onUpdate),
];

export function pythonView(parent, onUpdate = () => {}) {
  const extensions = [shared("Python", onUpdate), lineNumbers(), python(), EditorState.readOnly.of(true)];
  return new EditorView({ parent, extensions: [extensions, keymap.of(defaultKeymap)] });
}

export const emptyView = (parent) => new EditorView({ parent });

// `names` gives the library's, each with its declaration.
export function sourceState(doc, isReadOnly, onUpdate, names) {
  async function complete(context) {
    const word = context.matchBefore(/[A-Za-z_]\w+/);
    if (!word) return null;
    const options = (await names()).map(([label, detail]) => ({ label, detail }));
    // Enter must end the line after a name of the program's own.
    return { from: word.from, options: options.filter(({ label }) => label.startsWith(word.text) && label !== word.text) };
  }
  const domEventHandlers = {
    click: (view, { from }) => toggleBreakpoint(view, view.state.doc.lineAt(from).number),
  };
  const breakpoints = gutter({
    class: "cm-breakpoints",
    lineMarker: ({ state }, { from }) => (state.field(marks).breakpoint.includes(from) ? new Dot() : null),
    lineMarkerChange: () => true,
    domEventHandlers,
  });
  const editing = [history(), indentOnInput(), indentUnit.of("    "), bracketMatching(), cpp()];
  const keys = keymap.of([...completionKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]);
  const gutters = [breakpoints, lineNumbers({ domEventHandlers })];
  const extensions = [shared("C", onUpdate), gutters, editing, keys, autocompletion({ override: [complete] })];
  return EditorState.create({ doc, extensions: [extensions, EditorState.readOnly.of(isReadOnly)] });
}
