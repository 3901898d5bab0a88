// The calls and their variables. A value is [name, text, parts, isTable].

import { goToC } from "twin.js";
import { byId, tr } from "words.js";

const SMALL_TABLE = 200; // cells; it is open at first
const chosen = new Map(); // by path: whether the user has opened it or shut it
let [before, now] = [new Map(), new Map()]; // the texts, by path

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function textOf(path, [, text, parts]) {
  const whole = JSON.stringify([text, parts]);
  now.set(path, whole);
  return before.has(path) && before.get(path) !== whole ? element("mark", text) : text;
}

function foldable(path, summary, isOpen, children) {
  const made = element("details", element("summary", ...summary), ...children);
  made.open = chosen.get(path) ?? isOpen;
  made.firstChild.addEventListener("click", () => chosen.set(path, !made.open));
  return made;
}

function tableOf(path, parts) {
  const rows = parts[0][2].length ? parts : [["", "", parts]];
  const longest = rows.reduce((most, [, , cells]) => (cells.length > most.length ? cells : most), []);
  const corner = rows === parts ? [element("th")] : [];
  const rowOf = ([row, text, cells]) =>
    element(
      "tr",
      ...corner.map(() => element("th", row)),
      ...(cells.length ? cells.map((cell) => element("td", textOf(`${path}/${row}/${cell[0]}`, cell))) : [element("td", text)]),
    );
  return element("table", element("tr", ...corner, ...longest.map(([name]) => element("th", name))), ...rows.map(rowOf));
}

function rowOf(owner, value) {
  const [name, text, parts, isTable] = value;
  const path = `${owner}/${name}`;
  const summary = [element("b", name), " = ", textOf(path, value)];
  if (!parts.length) return element("div", ...summary);
  if (!isTable) return foldable(path, summary, false, parts.map((part) => rowOf(path, part)));
  const isSmall = parts.length * (parts[0][2].length || 1) <= SMALL_TABLE;
  return foldable(path, summary, isSmall && !text.includes('"'), [tableOf(path, parts)]);
}

export function showCalls({ calls, globals, depth }) {
  [before, now] = [now, new Map()];
  const ofCall = ([file, line, name, variables], at) => {
    const path = `${depth - at} ${name}`;
    const made = foldable(path, [`${name}, ${file}:${line}`], at < 3, variables.map((each) => rowOf(path, each)));
    if (at) made.firstChild.addEventListener("dblclick", () => goToC(file, line));
    return made;
  };
  const more = depth - calls.length;
  byId("calls").replaceChildren(
    ...calls.map(ofCall),
    more ? tr(`and ${more} more calls`, `还有 ${more} 层调用`) : "",
    globals.length ? foldable("", [tr("Globals", "全局变量")], true, globals.map((each) => rowOf("", each))) : "",
  );
}

export function clearCalls() {
  now = new Map();
  byId("calls").replaceChildren(tr("Step, or set a breakpoint, to see the variables.", "单步执行或设置断点，即可查看变量。"));
}
