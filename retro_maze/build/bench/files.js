// Opening, dropping, saving and deleting files.

import { download } from "backup.js";
import { translator } from "boot.js";
import { desk, openChoice, openWork, putFiles, showFile } from "desk.js";
import { byId, complain, say, tr } from "words.js";
import { isFileName, isSource, removeWork, storeFiles } from "works.js";

const [MOST_BYTES, MOST_FILES] = [4_000_000, 300];
const LEFT_OUT = /(^|\/)\.|\.(exe|obj|o|a|lib|dll|bak|swp)$/i; // of a folder
const FIRST_TEXT = `#include <graphics.h>
#include <conio.h>

int main(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    circle(320, 240, 100);
    getch();
    closegraph();
    return 0;
}
`;

export const bytesOf = (content) => Uint8Array.from(content, (char) => char.charCodeAt(0));
export const contentOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

// From pairs of a name and a File.
async function read(chosen) {
  const size = chosen.reduce((sum, [, file]) => sum + file.size, 0);
  if (size > MOST_BYTES || chosen.length > MOST_FILES) {
    const [megabytes, most] = [MOST_BYTES / 1e6, MOST_FILES];
    throw new Error(tr(`A program may have ${most} files and ${megabytes} MB.`, `一个程序最多 ${most} 个文件、${megabytes} MB。`));
  }
  const entries = [];
  for (const [name, file] of chosen.filter(([name]) => isFileName(name))) {
    const content = contentOf(new Uint8Array(await file.arrayBuffer()));
    const { text, remark } = isSource(name) ? await translator.ask("decoded", [content]) : { text: content };
    if (text === undefined) throw new Error(`${name}: ${remark}`);
    if (remark) say(`${name}: ${remark}`);
    entries.push([name, isSource(name) ? text.replace(/\r+\n?/g, "\n") : text]);
  }
  return entries;
}

function openAsOwn(name, entries) {
  const work = { name, files: new Map(entries) };
  storeFiles(work, []);
  openWork(work);
}

// Files with a `main` among them are a new program. Any others join the one that is open.
async function take(chosen, isAdded) {
  const entries = await read(chosen);
  const main = entries.find(([name, text]) => isSource(name) && /\bmain\s*\(/.test(text));
  if (main && !isAdded) return openAsOwn(main[0].replace(/^.*\/|\.\w+$/g, ""), entries);
  const replaced = entries.filter(([name]) => desk.work.files.has(name)).map(([name]) => name);
  if (replaced.length && !confirm(`${tr("Replace", "替换")} ${replaced.join(", ")}?`)) return;
  if (entries.length) putFiles(entries);
}

function choose(isFolder, isAdded) {
  const chooser = Object.assign(byId("chooser"), { webkitdirectory: isFolder, value: "" });
  chooser.onchange = () => {
    const named = [...chooser.files].map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name, file]);
    take(named.filter(([name]) => !(isFolder && LEFT_OUT.test(name))), isAdded).catch(({ message }) => complain(message));
  };
  chooser.click();
}

async function filesUnder(entry, name) {
  if (entry.isFile) return [[name, await new Promise((...ends) => entry.file(...ends))]];
  const [reader, found] = [entry.createReader(), []];
  while (found.length <= MOST_FILES) {
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) break;
    for (const each of batch.filter((each) => !LEFT_OUT.test(each.name))) {
      found.push(...(await filesUnder(each, name ? `${name}/${each.name}` : each.name)));
    }
  }
  return found;
}

async function takeDropped({ items }) {
  const dropped = [...items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = dropped.map(([entry, file]) =>
    entry?.isDirectory ? filesUnder(entry, dropped.length > 1 ? entry.name : "") : [[file.name, file]],
  );
  await take((await Promise.all(found)).flat(), false);
}

function save(name) {
  const content = desk.work.files.get(name);
  download(name.split("/").pop(), isSource(name) ? content : bytesOf(content));
}

function addNewFile() {
  const name = prompt(tr("The file's name, such as shapes.h:", "文件名，例如 shapes.h："))?.trim();
  if (!name) return;
  if (!isSource(name) || !isFileName(name)) {
    return complain(tr("A source's name ends in .c, .cpp or .h.", "源文件名须以 .c、.cpp 或 .h 结尾。"));
  }
  if (!desk.work.files.has(name)) putFiles([[name, ""]]);
  showFile(name);
}

function removeFile() {
  if (desk.work.files.size === 1) removeProgram();
  else if (confirm(`${tr("Delete", "删除")} ${desk.file}?`)) putFiles([[desk.file, undefined]]);
}

function removeProgram() {
  if (!desk.work.id || !confirm(`${tr("Delete", "删除")} ${desk.work.name}?`)) return;
  removeWork(desk.work);
  openChoice("example 0");
}

export const fileCommands = {
  "new-work": () => openAsOwn("noname", [["noname.c", FIRST_TEXT]]),
  "open-files": () => choose(false, false),
  "open-folder": () => choose(true, false),
  "add-files": () => choose(false, true),
  "new-file": addNewFile,
  "save-file": () => save(desk.file),
  "save-all": () => [...desk.work.files.keys()].forEach(save),
  "remove-file": removeFile,
  "remove-work": removeProgram,
};

function onFilesDragged(type, handle) {
  const listener = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would insert the file's text
    handle(event.dataTransfer);
  };
  addEventListener(type, listener, true);
}

onFilesDragged("dragover", () => {});
onFilesDragged("drop", (transfer) => takeDropped(transfer).catch(({ message }) => complain(message)));
