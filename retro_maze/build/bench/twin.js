// The Python beside the C: it follows the edits, and a chosen line marks its twin.

import { translator } from "boot.js";
import { desk, showFile, sources } from "desk.js";
import { cursorLine, goTo, mark, pythonView, replaceText, showProblems, wordAtCursor } from "editor.js";
import { byId, complain, say, tr } from "words.js";

const python = pythonView(byId("python"), (update) => update.selectionSet && python.hasFocus && markC());
const librarySource = pythonView(byId("library-source"));
const names = {}; // of the library, by compiler
let shown = { origins: {}, compiler: "turbo" };
let [isBusy, isStale, isPinned] = [false, false, false];

const translate = (isLiteral) => translator.ask("translated", [sources(), desk.file, byId("compiler").value, isLiteral]);
const twinsOf = (file, line) =>
  Object.keys(shown.origins).filter((at) => shown.origins[at][0] === file && shown.origins[at][1] === line).map(Number);

export function libraryNames() {
  names[shown.compiler] ??= translator.ask("library_names", [shown.compiler]);
  return names[shown.compiler];
}

export function translateSoon() {
  isStale = true;
  queueMicrotask(catchUp);
}

async function catchUp() {
  if (isBusy || isPinned) return;
  isBusy = true;
  while (isStale) {
    isStale = false;
    const translation = await translate(false).catch(({ message }) => complain(message));
    if (translation && !isStale && !isPinned) show(translation);
  }
  isBusy = false;
}

function show(translation) {
  const { messages, text } = translation;
  shown = text ? translation : { ...shown, origins: {}, compiler: translation.compiler ?? shown.compiler };
  if (text) replaceText(python, text);
  byId("python").classList.toggle("is-stale", !text);
  showProblems(desk.view, messages.filter(([[file]]) => file === desk.file));
  byId("problems").replaceChildren(...messages.map(problemRow));
  markPython();
  dispatchEvent(new Event("translated"));
}

function problemRow([[file, line, column], className, text]) {
  const row = document.createElement("li");
  const properties = { textContent: `${file}:${line}: ${text}`, className, onclick: () => goToC(file, line, column) };
  row.append(Object.assign(document.createElement("button"), properties));
  return row;
}

export function goToC(file, line, column = 1) {
  showFile(file);
  goTo(desk.view, line, column);
  mark(desk.view, "twin", [line], true);
  desk.view.focus();
}

export async function runnable(isLiteral) {
  const translation = await translate(isLiteral);
  if (translation.text) return translation;
  show(translation);
  goToC(...translation.messages.find(([, severity]) => severity === "error")[0]);
  throw new Error(tr("Mend the error first.", "请先改正错误。"));
}

// While a program runs, its own translation stays on show. Null lets go.
export function pin(translation) {
  isPinned = Boolean(translation);
  if (translation) show(translation);
  else translateSoon();
}

export function markPython() {
  mark(python, "twin", twinsOf(desk.file, cursorLine(desk.view)), !isPinned);
}

function markC() {
  const [file, line] = shown.origins[cursorLine(python)] ?? [];
  showFile(file);
  queueMicrotask(() => mark(desk.view, "twin", line ? [line] : [], true));
}

// `kind` is "standing" or "fault". With no file, it only takes the marks away.
export function markStop(kind, file, line) {
  showFile(file);
  for (const each of ["standing", "fault"]) {
    mark(desk.view, each, each === kind ? [line] : [], true);
    mark(python, each, each === kind ? twinsOf(file, line) : [], true);
  }
}

export async function showLibrary() {
  const name = wordAtCursor(python.hasFocus ? python : desk.view);
  const found = await translator.ask("library_source", [shown.compiler, name]);
  if (!found) return say(tr("Put the cursor on a library call, such as circle.", "请把光标放在库函数名上，例如 circle。"));
  byId("declaration").textContent = found.declaration;
  byId("notes").textContent = found.notes;
  byId("library-file").textContent = found.file;
  replaceText(librarySource, found.source);
  byId("library").showModal();
}
