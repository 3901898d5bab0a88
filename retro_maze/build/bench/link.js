// A program in the fragment of the page's address, which a browser sends to no server.

import { bytesOf, contentOf } from "files.js";
import { tr } from "words.js";
import { isFileName, isSource } from "works.js";

const START = "#program=";
const LONGEST = 16_000; // mail and chat programs cut longer ones
const MOST_BYTES = 2_000_000; // when unpacked

export const packed = async (data, format) =>
  new Response(new Blob([data]).stream().pipeThrough(new CompressionStream(format))).bytes();

export async function linkTo(name, sources) {
  const code = btoa(contentOf(await packed(JSON.stringify({ name, sources }), "deflate")));
  const fragment = code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (fragment.length <= LONGEST) return location.href.split("#")[0] + START + fragment;
  const english = `It is too long for a link: ${fragment.length} characters, of ${LONGEST} at most. Save its files instead.`;
  throw new Error(tr(english, `程序太长，无法放进链接：${fragment.length} 个字符，最多 ${LONGEST} 个。请改为保存文件。`));
}

// The work that the address holds, if it holds one.
export async function linkedWork() {
  if (!location.hash.startsWith(START)) return null;
  try {
    const code = location.hash.slice(START.length, START.length + LONGEST + 1);
    const bytes = bytesOf(atob(code.replaceAll("-", "+").replaceAll("_", "/")));
    const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).blob();
    const { name, sources } = JSON.parse(await data.slice(0, MOST_BYTES).text());
    const entries = Object.entries(sources).filter(([file]) => isSource(file) && isFileName(file));
    const files = new Map(entries.map(([file, text]) => [file, text.replace(/\r+\n?/g, "\n")]));
    if (files.size) return { name: name.slice(0, 60), files };
  } catch {}
  throw new Error(tr("The link is damaged, or was cut short.", "链接已损坏或不完整。"));
}
