// The text panel: what a program prints beside its picture, and the lines that it reads.
import { byId } from "words.js";

const MOST_LETTERS = 200_000; // the oldest go

let waiting = "";

export function print(text) {
  if (!waiting) requestAnimationFrame(showWaiting);
  waiting = (waiting + text).slice(-MOST_LETTERS);
}

function showWaiting() {
  const printed = byId("printed");
  printed.textContent = (printed.textContent + waiting).slice(-MOST_LETTERS);
  waiting = "";
  byId("console").hidden = false;
  printed.scrollTop = printed.scrollHeight;
}

export function clearConsole() {
  byId("printed").textContent = waiting = "";
  byId("line").hidden = true;
}

// With its new line. Ctrl+Z or Ctrl+D gives "", which ends the input.
export function readLine() {
  const line = byId("line");
  byId("console").hidden = line.hidden = false;
  line.focus();
  return new Promise((resolve) => {
    line.onkeydown = (event) => {
      event.stopPropagation();
      const isEnd = event.ctrlKey && !line.value && ["z", "d"].includes(event.key);
      if (event.isComposing || (event.key !== "Enter" && !isEnd)) return;
      event.preventDefault();
      const text = isEnd ? "" : `${line.value}\n`;
      print(text);
      Object.assign(line, { value: "", hidden: true }).blur();
      resolve(text);
    };
  });
}
