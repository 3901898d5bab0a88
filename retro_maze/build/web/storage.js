// The program's files, each under a key of its own, so that two tabs never overwrite a whole folder.
// The worker has no origin and cannot store anything itself.

import { say, tr } from "words.js";

let hasWarned = false;

function warn() {
  const english = "The browser refuses to store anything more. Play goes on, but is not saved.";
  if (!hasWarned) say(tr(english, "浏览器拒绝保存数据，或空间已满。可以继续玩，但进度不会保存。"));
  hasWarned = true;
}

// Files are strings here, with a character for each byte.
export function openStorage(prefix, onChangeElsewhere) {
  const files = {};
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix)) files[key.slice(prefix.length)] = localStorage.getItem(key);
    }
  } catch {
    warn();
  }
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix)) onChangeElsewhere(key.slice(prefix.length), newValue);
  });

  function store({ name, content }) {
    try {
      if (content === null) localStorage.removeItem(prefix + name);
      else localStorage.setItem(prefix + name, content);
    } catch {
      warn();
    }
  }
  return { files, store };
}
