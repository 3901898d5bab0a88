// The keys on the screen, for a finger.

import { keepFocus } from "pointer.js";
import { byId } from "words.js";

const ONCE_A_TAP = /^(Escape|Enter|Tab)$/;
const YES = 0x1579; // the key Y
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [700, 50];

let lastTap = { timeStamp: 0, answeredAt: 0 };
let send = () => {};

export function listenToPad(sendEvent) {
  send = sendEvent;
  for (const button of document.querySelectorAll("[data-code]")) listenToPadKey(button);
  byId("more-keys")?.addEventListener("change", ({ target }) => {
    const codes = target.value.split(" ");
    for (const code of codes) send({ type: "keydown", code });
    for (const code of codes.reverse()) send({ type: "keyup", code });
    target.value = "";
    target.blur();
  });
}

// A finger that slides from one arrow to another lets go of the one, and presses the other.
function listenToPadKey(button) {
  const { code } = button.dataset;
  let held = null;
  function hold(next) {
    if (next === held) return;
    if (held) send({ type: "keyup", code: held });
    if (next) send({ type: "keydown", code: next });
    held = next;
  }
  button.onpointerdown = () => {
    hold(code);
    if (ONCE_A_TAP.test(code)) hold(null);
  };
  button.onpointermove = ({ clientX, clientY }) => {
    const under = document.elementFromPoint(clientX, clientY)?.dataset.code;
    if (held?.startsWith("Arrow") && under?.startsWith("Arrow")) hold(under);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => hold(null);
  button.onmousedown = button.oncontextmenu = keepFocus;
  button.ontouchmove = keepFocus; // or the slide would be a fling, which swallows the next tap
}

// The first tap may have put another key, such as Yes, under the finger.
function tapKey(code, { timeStamp, clientX: x, clientY: y }) {
  const isSoon = timeStamp - Math.max(lastTap.timeStamp, lastTap.answeredAt) < DOUBLE_TAP_MS;
  const isDouble = isSoon && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;
  if (isDouble && code === YES) lastTap.timeStamp = timeStamp;
  else {
    lastTap = { timeStamp, x, y, answeredAt: 0 };
    send({ type: "stroke", code });
  }
}

// In place of a port's keys, the game names those that work just now.
export function offerKeys(keys) {
  lastTap.answeredAt ||= performance.now();
  const buttons = keys.map(([textContent, code]) => {
    const onpointerdown = (event) => tapKey(code, event);
    const handlers = { onpointerdown, onmousedown: keepFocus, oncontextmenu: keepFocus };
    return Object.assign(document.createElement("button"), { textContent, ...handlers });
  });
  byId("keys").replaceChildren(...buttons);
}
