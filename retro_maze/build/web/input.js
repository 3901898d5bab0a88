// Keys, mouse and fingers, passed on as they come. Python turns them into the PC's codes.

import { placeOf, toggleFullScreen } from "screen.js";
import { finishTyping, isTyping, takesText, typeAt } from "typing.js";
import { byId } from "words.js";

const OURS_WITH_CTRL = /^(Arrow|Home|End|Pause|Control|Shift|Alt|F11|F12)/;
const FOR_BUTTONS = /^(Tab|Enter|Space|Shift)/;
const ONCE_A_TAP = /^(Escape|Enter)$/;
const YES = 0x1579; // the key Y
const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [700, 50];

let lastTap = { timeStamp: 0, answeredAt: 0 };
let send = () => {};

export function listen(sendEvent, isPlaying, isGame) {
  send = sendEvent;
  addEventListener("keydown", (event) => isPlaying() && takeKey(event, isGame));
  addEventListener("keyup", ({ code }) => send({ type: "keyup", code }));
  listenToPointer();
  for (const button of document.querySelectorAll("[data-code]")) listenToPadKey(button);
  addEventListener("blur", () => send({ type: "blur" }));
  document.addEventListener("visibilitychange", () => send({ type: "blur" }));
}

function isBrowsers(event, isGame) {
  const { code, target } = event;
  if (event.ctrlKey && !event.getModifierState("AltGraph")) return !OURS_WITH_CTRL.test(code);
  if (target.matches("button")) return FOR_BUTTONS.test(code);
  if (code === "Tab") return isGame ? !takesText() : event.shiftKey;
  return code === "F11" || code === "F12" || (isGame && code === "F5");
}

function takeKey(event, isGame) {
  const { key, target } = event;
  const code = event.code || (key === "Enter" ? key : ""); // a phone's keys have no places
  if (event.metaKey) return send({ type: "blur" }); // a Mac reports no release while Cmd is down
  const isComposed = event.isComposing || ["Process", "Unidentified", "Dead"].includes(key);
  if (!code || isComposed || isBrowsers(event, isGame)) return;
  event.preventDefault();
  if (target.matches("button")) target.blur();
  if (event.repeat || (target.matches("button") && code === "Escape")) return;
  finishTyping();
  if (event.altKey && code === "Enter") toggleFullScreen();
  else send({ type: "keydown", code, key });
  if (!event.code) send({ type: "keyup", code });
}

function listenToPointer() {
  const screen = byId("screen");
  const report = (event, buttons) => {
    const isFinger = event.pointerType !== "mouse";
    if (event.isPrimary) send({ type: "pointer", ...placeOf(event), buttons, isFinger });
  };
  screen.onpointerdown = (event) => {
    screen.setPointerCapture(event.pointerId);
    if (!isTyping()) document.activeElement.blur();
    if (event.pointerType !== "mouse") report(event, 0); // a mouse would have moved here first
    report(event, event.buttons);
  };
  screen.onpointermove = screen.onpointerup = (event) => report(event, event.buttons);
  screen.onpointercancel = () => send({ type: "pointer", buttons: 0 });
  screen.onclick = (event) => typeAt(placeOf(event));
  screen.onmousedown = screen.oncontextmenu = keepFocus;
}

// Or a phone would put its keyboard away.
const keepFocus = (event) => event.preventDefault();

function listenToPadKey(button) {
  const { code } = button.dataset;
  const release = () => send({ type: "keyup", code });
  button.onpointerdown = () => {
    send({ type: "keydown", code });
    if (ONCE_A_TAP.test(code)) release();
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = release;
  button.onmousedown = button.oncontextmenu = keepFocus;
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
