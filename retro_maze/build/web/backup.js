// Save my data, and Load my data. docs/stored-data.md gives the file's format.

import { complain, tr } from "words.js";

const VERSION = 1;
const LARGEST = 32_000_000; // far more than a browser will store
const GAME = "";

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
    const entries = Object.entries(files).map(([name, text]) => [name, atob(text)]);
    const staysInside = ([name]) => name.split("/").every((part) => !/^\.{0,2}$/.test(part));
    return version === VERSION && entries.every(staysInside) ? { program, entries } : null;
  } catch {
    return null;
  }
}

// Files that the backup lacks are kept. True if the program must start again, to read the new ones.
export async function loadData(file, settings, storage) {
  const backup = await readBackup(file);
  if (backup?.program !== programOf(settings)) {
    const other = tr("That file is another program's data.", "这是另一个程序的数据。");
    complain(backup ? other : tr("That file was not made by Save my data.", "这不是导出的数据文件。"));
    return false;
  }
  const { files, refused } = storage;
  const changed = backup.entries.filter(([name, bytes]) => files.get(name) !== bytes);
  const count = changed.filter(([name]) => files.has(name)).length;
  const english = `This replaces ${count} of the files that are stored here. Go on?`;
  if (count && !confirm(tr(english, `这会替换这里已有的 ${count} 个文件。要继续吗？`))) return false;
  const before = changed.map(([name]) => ({ name, content: files.get(name) ?? null }));
  for (const [name, content] of changed) storage.store({ name, content });
  if (!changed.some(([name]) => refused.has(name))) return true;
  for (const old of before) storage.store(old);
  complain(tr("There is no room for it, so nothing was loaded.", "空间不够，没有导入任何数据。"));
  return false;
}
