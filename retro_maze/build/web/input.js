// Keys, mouse and fingers, passed on as they come. Python turns them into the PC's codes.

import { placeOf, toggleFullScreen } from "screen.js";
import { byId } from "words.js";

const BROWSERS_OWN = /^(F11|F12)$/;
const OURS_WITH_CTRL = /^(Arrow|Home|End|Pause|Control|Shift|Alt)/;
const FILLER = " "; // in the typing field, so that a phone's Backspace has something to delete

export function listen(send, isPlaying, isGame) {
  listenToKeys(send, isPlaying, isGame);
  listenToPointer(send);
  listenToPad(send);
  addEventListener("blur", () => send({ type: "blur" }));
  document.addEventListener("visibilitychange", () => send({ type: "blur" }));
}

function listenToKeys(send, isPlaying, isGame) {
  addEventListener("keydown", (event) => {
    const { code, key } = event;
    const hasCtrl = event.ctrlKey && !event.getModifierState("AltGraph");
    const isBrowsers = BROWSERS_OWN.test(code) || (isGame && code === "F5");
    if (event.metaKey) return send({ type: "blur" }); // a Mac reports no release while Cmd is down
    if (!isPlaying() || !code || isBrowsers || (hasCtrl && !OURS_WITH_CTRL.test(code))) return;
    if (event.isComposing || key === "Process" || key === "Unidentified") return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.altKey && code === "Enter") toggleFullScreen();
    else send({ type: "keydown", code, key });
  });
  addEventListener("keyup", ({ code }) => send({ type: "keyup", code }));
}

function listenToPointer(send) {
  const screen = byId("screen");
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    screen.addEventListener(type, (event) => {
      if (!event.isPrimary) return;
      if (type === "pointerdown") screen.setPointerCapture(event.pointerId);
      if (type === "pointercancel") send({ type: "pointer", buttons: 0 });
      else send({ type: "pointer", ...placeOf(event), buttons: event.buttons });
    });
  }
  screen.addEventListener("contextmenu", (event) => event.preventDefault());
}

function listenToPad(send) {
  const tap = (code) => {
    send({ type: "keydown", code });
    send({ type: "keyup", code });
  };
  for (const button of document.querySelectorAll("[data-code]")) {
    const { code } = button.dataset;
    button.onpointerdown = () => send({ type: "keydown", code });
    button.onpointerup = button.onpointerleave = () => send({ type: "keyup", code });
    button.oncontextmenu = (event) => event.preventDefault();
  }
  const field = byId("typing");
  const passOn = (event) => {
    if (event.isComposing) return;
    if (!field.value) tap("Backspace");
    else send({ type: "text", text: field.value.replace(FILLER, "") });
    field.value = FILLER;
  };
  field.addEventListener("input", passOn);
  field.addEventListener("compositionend", passOn);
  field.onkeydown = ({ code, key }) => void (!code && key === "Enter" && tap("Enter"));
  field.onfocus = () => Object.assign(field, { value: FILLER });
  field.onblur = () => Object.assign(field, { value: "" });
}
