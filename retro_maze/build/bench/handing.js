// What is handed in: the picture, an animation, the Python, a page, or a link.

import { download } from "backup.js";
import { parts, settings } from "boot.js";
import { dataFiles, desk, sources } from "desk.js";
import { bytesOf, contentOf } from "files.js";
import { linkTo, packed } from "link.js";
import { askRun } from "runner.js";
import { original } from "screen.js";
import { runnable } from "twin.js";
import { say, tr } from "words.js";

const LAUNCHER = `import json
from retro_maze.c.calls import DebugInfo
from retro_maze.c.playing import launch

with open("/program/launcher.json", encoding="utf-8") as file:
    job = json.load(file)
launch(job["text"], *DebugInfo.from_json(job), job["name"])
`;
const utf8 = (text) => new TextEncoder().encode(text);
const notYetRun = () => new Error(tr("Run the program first.", "请先运行程序。"));

async function savePage() {
  const { text, origins, variables, name } = await runnable(false);
  const job = JSON.stringify({ text, origins, variables, name });
  const files = new Map(dataFiles().map(([file, content]) => [file, bytesOf(content)]));
  files.set("launcher.py", utf8(LAUNCHER)).set("launcher.json", utf8(job));
  const program = Object.fromEntries([...files].map(([file, data]) => [`program/${file}`, data.length]));
  const sum = [...utf8(text)].reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
  const sizes = { library: settings.sizes.library, program };
  const own = { name, script: "launcher.py", fingerprint: sum.toString(16), crashes: {}, sizes };
  const { tools: _, ...shared } = parts;
  shared.program = btoa(contentOf(await packed(new Blob([...files.values()]), "gzip")));
  const data = [
    `<script type="application/json" id="settings">${JSON.stringify(own).replaceAll("<", "\\u003c")}</script>`,
    ...Object.entries(shared).map(([part, code]) => `<script type="text/plain" data-part="${part}">${code}</script>`),
  ].join("\n");
  const title = Object.assign(document.createElement("p"), { textContent: name }).innerHTML;
  download(`${name}.html`, settings.page.replace(/\$title|\$data/g, (hole) => (hole === "$data" ? data : title)));
}

async function copyLink() {
  const link = await linkTo(desk.work.name, sources());
  const left = dataFiles().length ? tr(" Data files do not go along.", "数据文件不在其中。") : "";
  try {
    await navigator.clipboard.writeText(link);
    say(tr("The link is copied.", "链接已复制。") + left);
  } catch {
    prompt(tr("Copy this:", "请复制：") + left, link);
  }
}

export const handingCommands = {
  async "save-picture"() {
    if ((await askRun("author", [0, 0])) === null) throw notYetRun();
    download(`${desk.work.name}.png`, await original.convertToBlob());
  },
  async "save-animation"() {
    say(tr("The animation is being made…", "正在生成动画……"));
    const code = await askRun("animation", null);
    if (!code) throw notYetRun();
    download(`${desk.work.name}.gif`, bytesOf(atob(code)));
  },
  async "save-python"() {
    const { name, text } = await runnable(false);
    download(`${name}.py`, text);
  },
  "save-page": savePage,
  "copy-link": copyLink,
};
