// The worker: it starts Python, and is what bgi/host/browser.py calls `worker`.

const HOME = "/stored/"; // Python's current folder. All in it is kept by the page.
const EMPTY_MARK = ".folder"; // stored in a folder that holds nothing, as only files are kept
const WRITING = 3; // the bits of O_WRONLY and O_RDWR
// Nothing is imported from the current folder, whose files are data.
const LIBRARY = `import sys; sys.path = [*filter(None, sys.path), "/lib/ours"]`;
const GAME = `
from retro_maze.build.in_page import run_in_page
from retro_maze.cli.page import play_in_page
run_in_page(worker, lambda browser: play_in_page(browser, dict(query), isByTouch))`;
const PORT = `
from retro_maze.build.in_page import run_in_page, run_port
run_in_page(worker, lambda _: run_port(script))`;

const ENTRIES = {
  editing: `
from pyodide.ffi import create_proxy
from retro_maze.workbench.editing import serve
serve(lambda kind, answer: worker.answerWith(kind, create_proxy(answer)))`,
  running: `
from retro_maze.build.in_page import run_in_page
from retro_maze.workbench.running import run_job
run_in_page(worker, run_job)`,
};

const events = [];
const changedFiles = new Set();
const earlyChanges = [];
const storedNames = new Set();
const answerers = {}; // for each kind of question, the promise of Python's function
const soon = new MessageChannel(); // a timer would take 4 ms
let pyodide = null;
let wake = () => {};
let answer = () => {};
let hiddenSince = null;
let hiddenMs = 0;
let lastWait = 0;
let isReplying = false; // Python cannot wait meanwhile, so it must not be told to show a frame

const bytesOf = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));
const tell = (kind, value) => postMessage({ kind, value });

function answererOf(kind) {
  answerers[kind] ??= Promise.withResolvers();
  return answerers[kind];
}

async function reply({ kind, value, id }) {
  const [answerer] = await answererOf(kind).promise;
  isReplying = true;
  try {
    postMessage({ kind: "reply", id, value: JSON.parse(answerer(JSON.stringify(value))) });
  } catch (error) {
    postMessage({ kind: "reply", id, failure: String(error) });
  }
  isReplying = false;
}

const forPython = {
  answerWith: (kind, answerer) => answererOf(kind).resolve([answerer]),
  tell(kind, value) {
    storeChanges();
    tell(kind, value);
  },

  show: (width, pixels, colors) =>
    postMessage({ kind: "picture", value: { width, pixels, colors } }, [pixels.buffer]),

  ask: (kind, value) =>
    new Promise((resolve) => {
      answer = resolve;
      forPython.tell(kind, value);
    }),

  // The time for which the tab was hidden while Python loaded is not the program's.
  startClock() {
    hiddenMs = 0;
    hiddenSince &&= performance.now();
  },

  // Until the time is up or something has happened, and for as long as the tab is hidden.
  async wait(ms) {
    storeChanges();
    do {
      await new Promise((resolve) => {
        wake = resolve;
        if (hiddenSince !== null) return;
        if (ms < 1 || events.length) soon.port2.postMessage(null);
        else setTimeout(resolve, ms);
      });
    } while (hiddenSince !== null);
    lastWait = performance.now();
    return JSON.stringify({ events: events.splice(0), hiddenMs });
  },

  // Python reads item 0 now and then, and runs the handler of the signal that it finds there.
  interruptAfter(ms, signal) {
    lastWait = performance.now();
    pyodide.setInterruptBuffer({
      get 0() {
        if (isReplying || performance.now() < lastWait + ms) return 0;
        lastWait = performance.now();
        return signal;
      },
      set 0(_) {},
    });
  },
};

soon.port1.onmessage = () => wake();

globalThis.onmessage = ({ data }) => {
  if (data.type === "start") start(data).catch((error) => tell("end", String(error)));
  else if (data.type === "answer") answer(data.value);
  else if (data.type === "question") reply(data);
  else if (data.type === "file changed") {
    if (pyodide) putStored(data.name, data.content);
    else earlyChanges.push([data.name, data.content]);
  } else if (data.type === "hidden") {
    if (hiddenSince !== null) hiddenMs += performance.now() - hiddenSince;
    hiddenSince = data.isHidden ? performance.now() : null;
  } else events.push(data);
  wake();
};

async function start({ parts, sizes, stored, script, entry, crashes, language, query, isByTouch }) {
  const unpack = async (name, type = "") => {
    // Not by fetching a data: URL, which Firefox refuses here. Chrome has fromBase64 from 140 on.
    const packed = Uint8Array.fromBase64?.(parts[name]) ?? bytesOf(atob(parts[name]));
    const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": type } });
  };
  const load = async (name) =>
    import(`data:text/javascript,${encodeURIComponent(await (await unpack(name)).text())}`);
  globalThis.fetch = (url) => unpack(String(url).split("/").pop(), "application/wasm");

  const [{ loadPyodide }, core] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  tell("progress", 0.2);
  let deepestLine = 0; // As Python dies, it prints its stack, the innermost call first.
  const noteLine = (text) => {
    deepestLine ||= /"<translation>", line (\d+)/.exec(text)?.[1];
  };
  pyodide = await loadPyodide({
    stdout: noteLine,
    stderr: noteLine,
    indexURL: "file:///",
    createPyodideModule: core.default,
    env: { LANGUAGE: language, RETRO_MAZE_HOME: HOME },
  });
  pyodide._api.on_fatal = (error) => tell("end", crashes[deepestLine] ?? String(error));
  tell("progress", 0.8);
  for (const [name, content] of [...stored, ...earlyChanges]) {
    putStored(name, content);
  }
  for (const [part, sizesOfPart] of Object.entries(sizes)) {
    const files = new Uint8Array(await (await unpack(part)).arrayBuffer());
    let at = 0;
    for (const [name, size] of Object.entries(sizesOfPart)) {
      putFile(`/${name}`, files.subarray(at, at + size));
      at += size;
    }
  }
  pyodide.FS.mkdirTree(HOME);
  pyodide.FS.chdir(HOME);
  watchFiles();
  const globals = pyodide.toPy({ script, query, isByTouch });
  globals.set("worker", forPython);
  await pyodide.runPythonAsync(LIBRARY + (ENTRIES[entry] ?? (script ? PORT : GAME)), { globals });
}

function putFile(path, bytes) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, bytes);
}

function putStored(name, content) {
  const path = HOME + name;
  const ownChanges = [...changedFiles];
  if (content === null) storedNames.delete(name);
  else storedNames.add(name);
  if (content === null) {
    if (pyodide.FS.analyzePath(path).exists) pyodide.FS.unlink(path);
  } else if (isEmptyMark(name)) pyodide.FS.mkdirTree(pyodide.PATH.dirname(path));
  else putFile(path, bytesOf(content));
  changedFiles.clear(); // this came from the page, and need not go back
  for (const own of ownChanges) changedFiles.add(own);
}

function watchFiles() {
  const { FS, PATH } = pyodide;
  const note = (path) => changedFiles.add(PATH.isAbs(path) ? path : PATH.join(FS.cwd(), path));
  Object.assign(FS.trackingDelegate, {
    onOpenFile: (path, flags) => flags & WRITING && note(path),
    onWriteToFile: note,
    onDeletePath: note,
    onMakeDirectory: note,
    onMovePath: (from, to) => [from, to].map(note),
  });
}

const isEmptyMark = (name) => name.endsWith(`/${EMPTY_MARK}`);

// What is to be stored of a folder, and of those within it.
function namesIn(folder) {
  const { FS } = pyodide;
  const names = FS.readdir(HOME + folder).filter((name) => !/^\.\.?$/.test(name));
  if (folder && !names.length) return [folder + EMPTY_MARK];
  const isFolder = (name) => FS.analyzePath(HOME + name).object.isFolder;
  const within = names.map((name) => folder + name);
  return within.flatMap((name) => (isFolder(name) ? namesIn(`${name}/`) : [name]));
}

function contentOf(name) {
  const bytes = isEmptyMark(name) ? [] : pyodide.FS.readFile(HOME + name);
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

// New names go first, so that a file that was renamed is never in neither place.
function storeChanges() {
  if (!changedFiles.size) return;
  const names = new Set(namesIn(""));
  for (const name of names) {
    const isNew = !storedNames.has(name) || changedFiles.has(HOME + name);
    if (isNew) tell("store", { name, content: contentOf(name) });
    storedNames.add(name);
  }
  for (const name of storedNames.difference(names)) {
    tell("store", { name, content: null });
    storedNames.delete(name);
  }
  changedFiles.clear();
}
