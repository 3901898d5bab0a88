// The page: it starts the worker in which Python runs, and does what that asks for.

import { download, loadData, saveData, sayIfLoaded } from "backup.js";
import { print, readLine } from "console.js";
import { listen } from "input.js";
import { offerKeys } from "pad.js";
import { decoded } from "pictures.js";
import { startPython, takeParts } from "python.js";
import { show, toggleFullScreen } from "screen.js";
import { setTone } from "speaker.js";
import { openStorage } from "storage.js";
import { expectText, listenToTyping } from "typing.js";
import { byId, complain, say, setLanguage, tr } from "words.js";

const LARGEST_FILE = 32_000_000; // more than the game will read
const settings = JSON.parse(byId("settings").textContent);
const isGame = !settings.script;
const HOME = 0x4700; // the key that starts a round again
let hasEnded = false;
const isPlaying = () => !hasEnded && byId("choosing").hidden && !byId("more").open;
const wasOpenedByLink = Boolean(location.search);
const storage = openStorage(settings, (name, content) =>
  send({ type: "file changed", name, content }),
);

const requests = {
  progress: (share) => Object.assign(byId("progress"), { value: 0.5 + share / 2 }),
  picture(picture) {
    if (!byId("loading").hidden) sayIfLoaded();
    byId("loading").hidden = true;
    show(picture);
  },
  printed: print,
  line: () => readLine().then(answer),
  decoded: (bytes) => decoded(bytes).then(answer),
  tone: setTone,
  title: (title) => Object.assign(document, { title }),
  language: setLanguage,
  news: say,
  trouble: complain,
  undrawable: (text) => complain(tr("The fonts here lack: ", "这里的字库没有：") + text),
  keys(keys) {
    offerKeys(keys);
    byId("restart").hidden = !keys.some(([, code]) => code === HOME);
  },
  words: showWords,
  silent: (isSilent) => Object.assign(byId("silent"), { hidden: !isSilent }),
  fields: expectText,
  store: storage.store,
  refused: () => answer([...storage.refused]),
  download: ([name, bytes]) => download(name, bytes),
  share([label, words, query]) {
    // From disk, the page's address is of no use to a friend.
    const link = query && location.protocol !== "file:" && new URL(query, location.href).href;
    const onclick = () => copy(link || words);
    Object.assign(byId("copy"), { textContent: label, hidden: !words, onclick });
    // Or a reload would go back to the maze and the settings that the page was opened with.
    if (wasOpenedByLink) history.replaceState(null, "", query || location.pathname);
  },
  file() {
    byId("choosing").hidden = false;
    byId("cancel").focus();
    byId("file").value = "";
    byId("file").click(); // If the browser refuses, the panel's own button remains.
  },
  end(failure) {
    stop();
    setTone(0);
    byId("failure").textContent = failure;
    byId("ended").hidden = Boolean(failure);
    byId("stopped").hidden = !failure;
    byId("loading").hidden = true;
    byId("end").hidden = byId("restart").hidden = false;
    byId("silent").hidden = true;
    hasEnded = true;
  },
};

// Only a part that has changed is replaced, so that a screen reader says no more than that.
function showWords(parts) {
  const old = [...byId("words").children];
  const made = parts.map(([name, text]) => {
    const part = old.find((each) => each.dataset.name === name) ?? document.createElement("p");
    part.dataset.name = name;
    if (part.textContent !== text) part.textContent = text;
    return part;
  });
  for (const part of old) if (!made.includes(part)) part.remove();
  byId("words").append(...made.filter((part) => !part.isConnected));
}

async function answerWithFile() {
  const [file] = byId("file").files;
  const bytes = file && new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
  byId("choosing").hidden = true;
  answer(file && [file.name, bytes]);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    say(tr("Copied: ", "已复制：") + text);
  } catch {
    prompt(tr("Copy this:", "请复制："), text);
  }
}

async function loadChosenData({ target }) {
  const [file] = target.files;
  if (file && (await loadData(file, settings, storage, ask))) restart();
  target.value = "";
}

function restart() {
  stop(); // it may be in an endless loop, or about to store what is now out of date
  location.reload();
}

const query = [...new URLSearchParams(location.search)];
const isByTouch = matchMedia("(any-pointer: coarse) and (hover: none)").matches;
const start = { ...settings, parts: takeParts(), stored: [...storage.files], query, isByTouch };
const { send, answer, ask, stop } = startPython(start, requests);

function reportHidden() {
  storage.readAgain(); // a tab that was frozen has heard nothing of the others
  send({ type: "hidden", isHidden: document.hidden });
}
document.addEventListener("visibilitychange", reportHidden);
reportHidden();

setLanguage(navigator.language);
listen(send, isPlaying, isGame);
listenToTyping(send, !isGame, isPlaying);
if (isGame) requests.keys([]);
byId("file").onchange = byId("file").oncancel = byId("cancel").onclick = answerWithFile;
byId("restart").onclick = () => (isGame && !hasEnded ? send({ type: "stroke", code: HOME }) : restart());
byId("close-end").onclick = () => Object.assign(byId("end"), { hidden: true });
byId("full-screen").onclick = toggleFullScreen;
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("show-more").onclick = () => byId("more").showModal();
byId("save-data").onclick = () => saveData(settings, storage);
byId("load-data").onclick = () => byId("data-file").click();
byId("data-file").onchange = loadChosenData;
// A button that is clicked does not take the keys from the program.
document.querySelector("footer").onmousedown = (event) => event.preventDefault();
