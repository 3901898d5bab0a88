// Text from a phone's keyboard, an input method or the clipboard.

import { byId } from "words.js";

const FILLER = " "; // so that a phone's Backspace has something to delete
const LONGEST_PASTE = 2000;
const field = byId("typing");
let send = () => {};
let isPort = false;
let boxes = []; // of the picture, in which a tap brings up the keyboard

export const isTyping = () => document.activeElement === field;
export const takesText = () => isPort || boxes.length > 0;

// A word that is still being composed must arrive before the key or the tap that follows it.
export function finishTyping() {
  const text = field.value.replace(/^ /, "");
  if (text) send({ type: "text", text });
  field.value = isTyping() ? FILLER : "";
}

export function expectText(where) {
  boxes = where;
  field.hidden = !takesText();
  // A phone shows its keyboard only for a tap, and a desktop's input method needs the focus.
  const isFree = document.activeElement === document.body;
  if (boxes.length && isFree && matchMedia("(hover: hover)").matches) field.focus();
}

export function typeAt({ x, y }) {
  const holds = ([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom;
  if (boxes.some(holds)) field.focus();
}

export function listenToTyping(sendEvent, isOfPort, isPlaying) {
  [send, isPort] = [sendEvent, isOfPort];
  expectText([]);
  field.addEventListener("input", (event) => {
    // A phone composes even a single letter, and a program that reads keys must get it at once.
    const isOneKey = isPort && !boxes.length && matchMedia("(hover: none)").matches;
    if (event.isComposing && !isOneKey) return;
    if (event.inputType === "deleteContentBackward") send({ type: "text", text: "\b" });
    finishTyping();
  });
  for (const type of ["compositionend", "focus", "blur"]) field.addEventListener(type, finishTyping);
  addEventListener("pointerdown", ({ target }) => target === field || finishTyping(), true);
  addEventListener("paste", (event) => {
    if (event.target === byId("line") || !isPlaying()) return;
    event.preventDefault();
    finishTyping();
    const text = event.clipboardData.getData("text").slice(0, LONGEST_PASTE);
    if (takesText()) send({ type: "text", text: isPort ? text : text.trim().split(/[\r\n]/)[0] });
  });
}
