// The user's programs, in the browser's storage. docs/stored-data.md gives the keys.
// A work is { id, name, files }. An example or a link has no id until it is changed.
// A source is its text, and a data file has a character for each byte.

import { complain, tr } from "words.js";

const PREFIX = "retro-maze-workbench 1 ";
const keyOf = (id, file) => PREFIX + JSON.stringify([id, file]); // the file "" holds the name
const unstored = new Map(); // by id: works that the browser refused, for as long as the tab lives

export const isSource = (name) => /\.(c|cpp|cc|cxx|cp|h|hpp)$/i.test(name);
export const isFileName = (name) => name.split("/").every((part) => /^(?!\.\.?$)[^\\:\0]{1,100}$/.test(part));

function storedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}[`));
    return keys.map((key) => JSON.parse(key.slice(PREFIX.length)));
  } catch {
    return []; // There is no storage at all, which the first write will say.
  }
}

export function loadWork(id) {
  if (unstored.has(id)) return unstored.get(id);
  const own = storedKeys().filter(([owner]) => owner === id);
  const files = new Map(own.map(([, file]) => [file, localStorage.getItem(keyOf(id, file))]).sort());
  const name = files.get("") ?? "";
  files.delete("");
  return files.size ? { id, name, files } : null;
}

export function listWorks() {
  const ids = new Set([...storedKeys().map(([id]) => id), ...unstored.keys()]);
  return [...ids].sort().map((id) => ({ id, name: unstored.get(id)?.name ?? localStorage.getItem(keyOf(id, "")) }));
}

function write(work, names) {
  try {
    for (const name of names) {
      const content = name ? work.files.get(name) : work.name;
      if (content === undefined) localStorage.removeItem(keyOf(work.id, name));
      else localStorage.setItem(keyOf(work.id, name), content);
    }
    unstored.delete(work.id);
  } catch {
    const english = "The browser refuses to store this work. Save it with File before you leave.";
    if (!unstored.has(work.id)) complain(tr(english, "浏览器拒绝保存。离开前请用“文件”菜单保存。"));
    unstored.set(work.id, work);
  }
}

// With the first change, it becomes one of the user's own, under a name that no other has.
export function storeFiles(work, changed) {
  const isWhole = !work.id || unstored.has(work.id) || !storedKeys().some(([id]) => id === work.id);
  if (!work.id) {
    const [taken, stem] = [new Set(listWorks().map(({ name }) => name)), work.name];
    for (let count = 2; taken.has(work.name); count++) work.name = `${stem} ${count}`;
    work.id = `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  }
  const all = [...work.files.keys()].sort((one, other) => isSource(other) - isSource(one));
  write(work, isWhole ? ["", ...all, ...changed] : changed);
}

export function removeWork({ id }) {
  unstored.delete(id);
  for (const [owner, file] of storedKeys()) if (owner === id) localStorage.removeItem(keyOf(id, file));
}

// A reload returns to this tab's program, and a new tab to the latest of any.
export function remember(choice, owner) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`${PREFIX}last ${owner}`, choice);
  } catch {}
}

export function remembered(owner) {
  try {
    return sessionStorage.getItem(`${PREFIX}last ${owner}`) ?? localStorage.getItem(`${PREFIX}last ${owner}`);
  } catch {
    return null;
  }
}

export function watchOtherTabs(onChange) {
  addEventListener("storage", onChange);
  document.addEventListener("visibilitychange", onChange); // a frozen tab has heard nothing
  addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
}
