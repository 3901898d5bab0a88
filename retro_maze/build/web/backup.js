// Save my data, and Load my data. docs/stored-data.md gives the file's format.

import { complain, say, tr } from "words.js";

const VERSION = 1;
const LARGEST = 32_000_000; // far more than a browser will store
const GAME = "";
const LOADED = "retro-maze-loaded"; // a note to the page after its reload

const programOf = ({ script, name }) => (script ? name : GAME);

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function saveData(settings, storage) {
  const files = Object.fromEntries([...storage.files].map(([name, bytes]) => [name, btoa(bytes)]));
  const backup = { version: VERSION, program: programOf(settings), files };
  download(`${settings.name}-data.json`, JSON.stringify(backup, null, 1));
}

async function readBackup(file) {
  try {
    const { version, program, files } = JSON.parse(await file.slice(0, LARGEST).text());
    if (!Object.values(files).every((text) => typeof text === "string")) return null;
    const entries = Object.entries(files).map(([name, text]) => [name, atob(text)]);
    const staysInside = ([name]) => name.split("/").every((part) => !/^\.{0,2}$/.test(part));
    return version === VERSION && entries.every(staysInside) ? { program, entries } : null;
  } catch {
    return null;
  }
}

// No name can be both a file's and a folder's.
function haveClash(names) {
  const foldersOf = (name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
  const folders = new Set(names.flatMap(foldersOf));
  return names.some((name) => folders.has(name));
}

// The game reads every entry, and has words for each. A port's files are its own affair.
async function examine(entries, replaced, settings, askProgram) {
  return settings.script ? { damaged: [], replaced } : askProgram("backup", [entries, replaced]);
}

export function sayIfLoaded() {
  try {
    if (sessionStorage[LOADED]) say(sessionStorage[LOADED]);
    sessionStorage.removeItem(LOADED);
  } catch {
    // With no storage, nothing can have been loaded.
  }
}

// Files that the backup lacks are kept. True if the program must start again, to read the new ones.
export async function loadData(file, settings, storage, askProgram) {
  const backup = await readBackup(file);
  if (backup?.program !== programOf(settings)) {
    const other = tr("That file is another program's data.", "这是另一个程序的数据。");
    complain(backup ? other : tr("That file was not made by Save my data.", "这不是导出的数据文件。"));
    return false;
  }
  const { files, refused } = storage;
  const changed = backup.entries.filter(([name, bytes]) => files.get(name) !== bytes);
  const names = changed.map(([name]) => name);
  const { damaged, replaced } = haveClash([...files.keys(), ...names])
    ? { damaged: [tr("the names of its files", "文件名")] }
    : await examine(backup.entries, names.filter((name) => files.has(name)), settings, askProgram);
  if (damaged.length) {
    const refusal = tr("Nothing was loaded, for this is damaged: ", "没有导入任何数据，因为以下内容已损坏：");
    complain(refusal + damaged.join(tr(", ", "、")));
    return false;
  }
  const question = tr("Replace these with what the file holds?", "要用文件里的数据替换以下内容吗？");
  if (replaced.length && !confirm([question, ...replaced].join("\n• "))) return false;
  const before = changed.map(([name]) => ({ name, content: files.get(name) ?? null }));
  for (const [name, content] of changed) storage.store({ name, content });
  if (!names.some((name) => refused.has(name))) {
    sessionStorage[LOADED] = tr("Your data has been loaded.", "数据已导入。");
    return true;
  }
  for (const old of before) storage.store(old);
  complain(tr("There is no room for it, so nothing was loaded.", "空间不够，没有导入任何数据。"));
  return false;
}
