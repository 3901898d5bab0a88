// The program's files, each under a key of its own, so that two tabs never overwrite a whole folder.
// The worker has no origin and cannot store anything itself. A file is a string here, with a
// character for each byte.

import { complain, tr } from "words.js";

const prefixOf = (owner) => `retro-maze ${JSON.stringify(owner)} `;
const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

// What the owner of a port's files was before pages noted owners: the page's own path.
const oldOwner = (path) => (keysUnder(prefixOf(path)).length ? { owner: path } : null);

function lastAt(path, name) {
  const noted = JSON.parse(localStorage.getItem(`retro-maze-at ${path}`));
  return noted ?? { name, ...oldOwner(path) };
}

// Every copy of the game shares its files, and so does every copy of one port. A new build of a
// port that takes the place of an old one goes on with that one's.
function ownerOf({ script, name, fingerprint }) {
  if (!script) return "";
  const path = location.pathname.replace(/index\.html$/, "");
  const [atPath, ofProgram] = [`retro-maze-at ${path}`, `retro-maze-of ${name} ${fingerprint}`];
  const before = lastAt(path, name);
  const inherited = before.name === name ? before.owner : null;
  const owner = inherited ?? localStorage.getItem(ofProgram) ?? `${name} ${fingerprint}`;
  write(atPath, JSON.stringify({ name, owner }));
  write(ofProgram, localStorage.getItem(ofProgram) ?? owner);
  return owner;
}

function write(key, content) {
  try {
    if (content === null) localStorage.removeItem(key);
    else localStorage.setItem(key, content);
    return true;
  } catch {
    return false;
  }
}

export function openStorage(settings, onChangeElsewhere) {
  const files = new Map(); // with those that the browser refused
  const refused = new Set();
  let prefix = "";
  try {
    prefix = prefixOf(ownerOf(settings));
    for (const key of keysUnder(prefix)) files.set(key.slice(prefix.length), localStorage[key]);
  } catch {
    // There is no storage at all, which the first write will say.
  }

  function note(name, content) {
    if (content === null) files.delete(name);
    else files.set(name, content);
  }

  function store({ name, content }) {
    note(name, content);
    if (write(prefix + name, content)) return refused.delete(name);
    const english = "The browser refuses to store anything more. Play goes on, but is not saved.";
    if (!refused.size) complain(tr(english, "浏览器拒绝保存数据，或空间已满。可以继续玩，但进度不会保存。"));
    refused.add(name);
  }

  function takeUp(name, content) {
    if (content === (files.get(name) ?? null)) return;
    note(name, content);
    onChangeElsewhere(name, content);
  }

  function readAgain() {
    if (!prefix) return;
    const stored = keysUnder(prefix).map((key) => key.slice(prefix.length));
    for (const name of new Set([...files.keys(), ...stored])) {
      if (!refused.has(name)) takeUp(name, localStorage.getItem(prefix + name));
    }
  }

  addEventListener("storage", ({ key }) => {
    // What the event holds may be out of date by now.
    if (key?.startsWith(prefix)) takeUp(key.slice(prefix.length), localStorage.getItem(key));
  });
  return { files, refused, store, readAgain };
}
