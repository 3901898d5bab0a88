// The page: it starts the worker in which Python runs, and does what that asks for.

import { listen } from "input.js";
import { show, toggleFullScreen } from "screen.js";
import { setTone } from "speaker.js";
import { openStorage } from "storage.js";
import { byId, say, tr, translatePage } from "words.js";

const LARGEST_FILE = 32_000_000; // more than the game will read
const settings = JSON.parse(byId("settings").textContent);
const isGame = !settings.script;
const worker = new Worker(import.meta.resolve("worker.js"), { type: "module" });
const send = (message) => worker.postMessage(message);
const isPlaying = () => byId("end").hidden && byId("choosing").hidden && !byId("notices").open;
const wasOpenedByLink = Boolean(location.search);
let link = "";

// Every copy of the game shares its results. A port's files belong to its own page.
const owner = isGame ? "" : location.pathname.replace(/index\.html$/, "");
const storage = openStorage(`retro-maze ${JSON.stringify(owner)} `, (name, content) =>
  send({ type: "file changed", name, content }),
);

const requests = {
  progress: (share) => Object.assign(byId("progress"), { value: 0.5 + share / 2 }),
  picture(picture) {
    byId("loading").hidden = true;
    show(picture);
  },
  tone: setTone,
  title: (title) => Object.assign(document, { title }),
  message: say,
  store: storage.store,
  link(query) {
    link = query && new URL(query, location.href).href;
    byId("copy-link").hidden = !link;
    // Or a reload would go back to the maze that the page was opened with.
    if (wasOpenedByLink) history.replaceState(null, "", link || location.pathname);
  },
  download([name, bytes]) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
  file() {
    byId("choosing").hidden = false;
    byId("cancel").focus();
    byId("file").value = "";
    byId("file").click(); // If the browser refuses, the panel's own button remains.
  },
  end(failure) {
    byId("loading").hidden = true;
    byId("failure").textContent = failure;
    byId("end").hidden = false;
    byId("restart").focus();
  },
};

async function answerWithFile() {
  const [file] = byId("file").files;
  const bytes = file && new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
  byId("choosing").hidden = true;
  send({ type: "answer", value: file && [file.name, bytes] });
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(link);
    say(tr("Copied: ", "已复制：") + link, 3);
  } catch {
    prompt(tr("Copy this link:", "请复制这个链接："), link);
  }
}

function takeParts() {
  const parts = {};
  for (const chunk of document.querySelectorAll("[data-part]")) {
    parts[chunk.dataset.part] = (parts[chunk.dataset.part] ?? "") + chunk.textContent;
    chunk.remove();
  }
  return parts;
}

worker.onmessage = ({ data }) => requests[data.kind](data.value);
worker.onerror = (error) => requests.end(error.message ?? "The worker did not start.");
send({
  type: "start",
  ...settings,
  parts: takeParts(),
  stored: storage.files,
  language: navigator.language,
  query: [...new URLSearchParams(location.search)],
});
const reportHidden = () => send({ type: "hidden", isHidden: document.hidden });
document.addEventListener("visibilitychange", reportHidden);
reportHidden();

translatePage();
listen(send, isPlaying, isGame);
byId("file").onchange = byId("file").oncancel = byId("cancel").onclick = answerWithFile;
byId("restart").onclick = () => location.reload();
byId("copy-link").onclick = copyLink;
byId("full-screen").onclick = toggleFullScreen;
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("show-notices").onclick = () => byId("notices").showModal();
