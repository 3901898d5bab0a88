// Running and stepping. Each run has a worker of its own, so that Stop can always end it.

import { parts, settings } from "boot.js";
import { clearCalls, showCalls } from "calls.js";
import { clearConsole, print, readLine } from "console.js";
import { breakpoints, dataFiles, putFiles } from "desk.js";
import { decoded } from "pictures.js";
import { startPython } from "python.js";
import { show } from "screen.js";
import { setTone } from "speaker.js";
import { markStop, pin, runnable } from "twin.js";
import { byId, complain, say, tr } from "words.js";
import { isSource } from "works.js";

const LONG_STEP_MS = 250; // after which the program is taken to wait for keys
const PATIENCE_MS = 1500; // for a program to end when it is asked to
let [spare, run] = [null, null];
let [state, focusTimer] = ["idle", 0]; // or "starting", "running" or "standing"

export const isRunning = () => state === "running";
export const sendToRun = (message) => run?.python.send(message);
export const askRun = async (kind, value) => (run ? run.python.ask(kind, value) : null);
export const originOf = (line) => run?.translation.origins[line];

export function tell(text, isFault = false) {
  byId("status").textContent = text;
  byId("status").parentElement.className = isFault ? "fault" : "";
}

function enter(next, text, isFault) {
  state = document.body.dataset.state = next;
  clearTimeout(focusTimer);
  byId("stop").disabled = next === "idle";
  byId("out").disabled = next !== "standing";
  tell(text, isFault);
}

export function prepareWorker() {
  if (spare) return;
  const [requests, ready] = [{ end: complain }, Promise.withResolvers()];
  requests.job = ready.resolve;
  const python = startPython({ entry: "running", parts, sizes: settings.sizes }, requests);
  spare = { python, requests, ready: ready.promise };
}

function commandOf(action) {
  const slowness = Number(byId("slowness").value);
  return { action, breakpoints: breakpoints(), pixelSeconds: slowness && 0.0005 * 2 ** slowness };
}

export const sendSettings = () => isRunning() && sendToRun({ type: "command", ...commandOf(null) });

function goOn(action) {
  enter("running", tr("Running. Keys go to the picture while it has the yellow frame.", "运行中。画面带黄框时，按键交给程序。"));
  markStop();
  run.canPause = false; // or a key that repeats would stop a step half done
  const focus = () => {
    run.canPause = true;
    if (byId("line").hidden) byId("stage").focus();
  };
  focusTimer = setTimeout(focus, action === "run" ? 0 : LONG_STEP_MS);
}

// The action is "run", "step", "over" or "out".
export async function act(action) {
  if (state === "idle" && action !== "out") return start(action);
  if (state === "running" && action !== "run" && run.canPause) return sendToRun({ type: "pause" });
  if (state !== "standing") return;
  run.python.answer(commandOf(action));
  goOn(action);
}

async function start(action) {
  forgetRun();
  prepareWorker();
  const next = spare;
  spare = null;
  run = next;
  enter("starting", tr("Starting…", "正在启动……"));
  try {
    next.translation = await runnable(action !== "run" || breakpoints().length > 0);
  } catch ({ message }) {
    if (run !== next) return;
    [spare, run] = [next, null];
    return enter("idle", message, true);
  }
  await next.ready;
  if (run !== next) return;
  pin(next.translation);
  clearConsole();
  Object.assign(next.requests, requestsOf(next));
  for (const [name, content] of dataFiles()) sendToRun({ type: "file changed", name, content });
  const { text, origins, variables, name } = next.translation;
  next.python.answer({ text, origins, variables, name, ...commandOf(action) });
  goOn(action);
}

const requestsOf = (own) => ({
  picture: show,
  printed: print,
  line: () => readLine().then(own.python.answer),
  decoded: (bytes) => decoded(bytes).then(own.python.answer),
  tone: setTone,
  news: (text) => print(`${text}\n`),
  undrawable: (text) => say(tr("The fonts here lack: ", "这里的字库没有：") + text),
  store({ name, content }) {
    if (!isSource(name) && !name.endsWith("/.folder")) putFiles([[name, content ?? undefined]], false);
  },
  standing(text) {
    const found = JSON.parse(text);
    const [file, line] = found.calls[0];
    enter("standing", tr(`It stands before line ${line} of ${file}.`, `停在 ${file} 第 ${line} 行之前。`));
    showCalls(found);
    markStop("standing", file, line);
    prepareWorker();
  },
  fault(text) {
    own.fault = JSON.parse(text);
  },
  end(failure) {
    const [file, line] = own.fault?.calls[0] ?? [];
    const ended = own.isStopped ? tr("Stopped.", "已停止。") : tr("The program has ended.", "程序已结束。");
    finish(line ? `${file}:${line}: ${own.fault.cause}` : failure || ended, Boolean(failure));
    if (!line) return;
    print(`\n${failure}\n`);
    showCalls(own.fault);
    markStop("fault", file, line);
  },
});

function finish(text, isFault) {
  enter("idle", text, isFault);
  setTone(0);
  byId("line").hidden = true;
  clearCalls();
  markStop();
  pin(null);
  prepareWorker();
}

// It is asked first, so that its pixels can still be traced and its animation saved.
export function stop() {
  const own = run;
  if (state === "idle") return;
  if (state === "starting") return abandon();
  own.isStopped = true;
  sendToRun({ type: "command", ...commandOf("stop") });
  if (state === "standing") own.python.answer(commandOf("stop"));
  else if (!byId("line").hidden) own.python.answer("");
  setTimeout(() => run === own && state !== "idle" && abandon(), PATIENCE_MS);
}

export function abandon() {
  const wasIdle = state === "idle";
  forgetRun();
  if (!wasIdle) finish(tr("Stopped.", "已停止。"));
}

function forgetRun() {
  run?.python.stop();
  run = null;
  clearCalls();
  markStop();
}
