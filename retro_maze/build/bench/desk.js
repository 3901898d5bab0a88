// The program that is open: its files, which of them is shown, and the menu of programs.

import { settings } from "boot.js";
import { emptyView, markedLines, replaceText, sourceState } from "editor.js";
import { byId, tr } from "words.js";
import { isSource, listWorks, loadWork, remember, remembered, storeFiles, watchOtherTabs } from "works.js";

const SHOWN_OF_DATA = 20_000;
const OWNER = settings.examples[0].name; // a page that was built for a program opens with that
const states = new Map(); // of the editor, by the files that have been shown
let listeners = {};

export const desk = { work: null, file: "", choice: "", view: emptyView(byId("c")) };

const exampleOf = ({ name, files }) => ({ name, files: new Map(Object.entries(files)) });
const workOf = (choice) => {
  const example = settings.examples.find((_, at) => choice === `example ${at}`);
  return example ? exampleOf(example) : loadWork(choice);
};
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const shownOf = (name) => desk.work.files.get(name).slice(0, isSource(name) ? undefined : SHOWN_OF_DATA);

export const sources = () => Object.fromEntries([...desk.work.files].filter(([name]) => isSource(name)));
export const dataFiles = () => [...desk.work.files].filter(([name]) => !isSource(name));

export function breakpoints() {
  states.set(desk.file, desk.view.state);
  return [...states].flatMap(([file, state]) => markedLines(state, "breakpoint").map((line) => [file, line]));
}

export function showMenus() {
  const group = (label, entries) => {
    const made = element("optgroup", { label });
    made.append(...entries.map(([value, name]) => new Option(name, value)));
    return entries.length ? [made] : [];
  };
  byId("works").replaceChildren(
    ...group(tr("From a link", "来自链接"), desk.choice ? [] : [["", desk.work.name]]),
    ...group(tr("My programs", "我的程序"), listWorks().map(({ id, name }) => [id, name])),
    ...group(tr("Examples", "示例"), settings.examples.map(({ name }, at) => [`example ${at}`, name])),
  );
  byId("works").value = desk.choice;
  const tabOf = (name) =>
    element("button", { textContent: name, ariaCurrent: name === desk.file, onclick: () => chooseFile(name) });
  byId("tabs").replaceChildren(...[...desk.work.files.keys()].map(tabOf));
}

function chooseFile(name) {
  showFile(name);
  desk.view.focus();
  listeners.onEdit(false);
}

export function showFile(name) {
  if (name === desk.file || !desk.work.files.has(name)) return;
  if (desk.work.files.has(desk.file)) states.set(desk.file, desk.view.state);
  desk.file = name;
  desk.view.setState(states.get(name) ?? sourceState(shownOf(name), !isSource(name), onUpdate, listeners.names));
  if (desk.view.state.doc.toString() !== shownOf(name)) replaceText(desk.view, shownOf(name));
  showMenus();
}

function onUpdate(update) {
  const text = update.docChanged && update.state.doc.toString();
  if (update.docChanged && isSource(desk.file) && text !== desk.work.files.get(desk.file)) {
    putFiles([[desk.file, text]]);
  }
  listeners.onUpdate(update);
}

// A content of undefined deletes the file. What a run writes does not make an example one's own.
export function putFiles(entries, isByUser = true) {
  const { work } = desk;
  const [wasOwn, count] = [work.id, work.files.size];
  for (const [name, content] of entries) {
    if (content === undefined) work.files.delete(name);
    else work.files.set(name, content);
  }
  if (isByUser || wasOwn) storeFiles(work, entries.map(([name]) => name));
  if (work.id && !wasOwn) noteChoice(work.id);
  if (work.id !== wasOwn || work.files.size !== count) showMenus();
  queueMicrotask(followWork); // the editor may be amid a change
  if (isByUser) listeners.onEdit(true);
}

function followWork() {
  for (const name of states.keys()) if (!desk.work.files.has(name)) states.delete(name);
  if (!desk.work.files.has(desk.file)) showFile(firstFile());
  else if (desk.view.state.doc.toString() !== shownOf(desk.file)) replaceText(desk.view, shownOf(desk.file));
}

function firstFile() {
  const names = [...desk.work.files.keys()];
  return names.find((name) => isSource(name) && /\bmain\s*\(/.test(desk.work.files.get(name))) ?? names[0];
}

function noteChoice(choice) {
  desk.choice = choice;
  if (!choice) return;
  remember(choice, OWNER);
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}

export function openWork(work, choice = work.id ?? "") {
  Object.assign(desk, { work, file: "" });
  states.clear();
  noteChoice(choice);
  showFile(firstFile());
  listeners.onOpen();
}

export function openChoice(choice) {
  const work = workOf(choice);
  openWork(work ?? workOf("example 0"), work ? choice : "example 0");
}

function takeUpOtherTabs() {
  const stored = desk.work.id && loadWork(desk.work.id);
  const differs = ([name, content]) => desk.work.files.get(name) !== content;
  if (stored && (stored.files.size !== desk.work.files.size || [...stored.files].some(differs))) {
    desk.work.files = stored.files;
    followWork();
    listeners.onEdit(true);
  }
  showMenus();
}

export function openDesk(given, linked) {
  listeners = given;
  if (linked) openWork(linked);
  else openChoice(remembered(OWNER));
  watchOtherTabs(takeUpOtherTabs);
  byId("works").onchange = ({ target }) => target.value && openChoice(target.value);
}
