// The workbench: it joins the buttons and Turbo C's keys to their commands.

import { desk, openDesk, openWork, showMenus } from "desk.js";
import { cursorLine, markedLines, toggleBreakpoint } from "editor.js";
import { fileCommands } from "files.js";
import { handingCommands } from "handing.js";
import { listen } from "input.js";
import { linkedWork } from "link.js";
import { isMagnifying } from "magnifier.js";
import { abandon, act, isRunning, prepareWorker, sendSettings, sendToRun, stop, tell } from "runner.js";
import { libraryNames, markPython, markStop, showLibrary, translateSoon } from "twin.js";
import { listenToTyping } from "typing.js";
import { byId, complain, setLanguage, tr } from "words.js";

const PANES = ["#c .cm-content", "#python .cm-content", "#stage", "#calls", "#printed", "#works"];
const KEYS = {
  "Ctrl+F9": "run", F9: "run", "Ctrl+Enter": "run", F7: "step", F8: "over", "Shift+F8": "out",
  "Ctrl+F2": "stop", "Ctrl+F8": "toggle-breakpoint", F1: "show-library", "Ctrl+F1": "show-library",
  F2: "save-file", "Ctrl+s": "save-file", F3: "open-files", F6: "next-pane", F10: "menu",
};
const PROGRAMS_KEYS = /^F([1-5]|9|10)$/; // while it has the keyboard

const isPlaying = () => isRunning() && !isMagnifying() && document.activeElement.matches("#stage, #typing");
const ready = () => tr("Press Run, or Step. A click on a line's number sets a breakpoint.", "请按“运行”或“单步”。点击行号可设置断点。");

function nextPane() {
  const panes = PANES.map((pane) => document.querySelector(pane));
  panes[(panes.indexOf(document.activeElement) + 1) % panes.length].focus();
}

const commands = {
  ...Object.fromEntries(["run", "step", "over", "out"].map((action) => [action, () => act(action)])),
  ...fileCommands,
  ...handingCommands,
  stop,
  "toggle-breakpoint": () => toggleBreakpoint(desk.view, cursorLine(desk.view)),
  "show-library": showLibrary,
  "show-files": () => byId("files").showModal(),
  "show-handing": () => byId("handing").showModal(),
  "next-pane": nextPane,
  menu: () => byId("works").focus(),
  language() {
    setLanguage(tr("zh", "en"));
    showMenus();
    tell(ready());
  },
};

async function perform(name) {
  try {
    await commands[name]();
  } catch ({ message }) {
    complain(message);
  }
}

function takeKey(event) {
  const key = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
  if (!KEYS[key] || (isPlaying() && PROGRAMS_KEYS.test(key)) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  perform(KEYS[key]);
}

const listeners = {
  names: libraryNames,
  onOpen() {
    abandon();
    translateSoon();
  },
  onEdit(hasChanged) {
    if (hasChanged && document.body.dataset.state !== "idle") abandon(); // its lines would be wrong
    if (hasChanged) queueMicrotask(markStop);
    translateSoon();
  },
  onUpdate({ selectionSet, startState, state }) {
    if (selectionSet) markPython();
    if (`${markedLines(startState, "breakpoint")}` !== `${markedLines(state, "breakpoint")}`) sendSettings();
  },
};

const readLink = () => linkedWork().catch(({ message }) => complain(message));

setLanguage(navigator.language);
document.body.dataset.state = "idle";
openDesk(listeners, await readLink());
addEventListener("hashchange", () => readLink().then((work) => work && openWork(work)));
addEventListener("keydown", takeKey, true);
listen((event) => (isRunning() || !event.key) && sendToRun(event), isPlaying, false);
listenToTyping(sendToRun, true, isPlaying);
for (const name in commands) byId(name)?.addEventListener("click", () => perform(name));
for (const pane of PANES) document.querySelector(pane).tabIndex = 0;
byId("stop").disabled = byId("out").disabled = true;
byId("compiler").onchange = () => listeners.onEdit(true);
byId("slowness").oninput = sendSettings;
// A button that is clicked leaves the cursor where it is.
for (const button of document.querySelectorAll("header button")) button.onmousedown = (event) => event.preventDefault();
addEventListener(
  "translated",
  () => {
    byId("progress").hidden = true;
    if (document.body.dataset.state === "idle") tell(ready());
    prepareWorker();
  },
  { once: true },
);
