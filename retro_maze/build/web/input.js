// Keys, passed on as they come. Python turns them into the PC's codes.

import { listenToPad } from "pad.js";
import { listenToPointer } from "pointer.js";
import { toggleFullScreen } from "screen.js";
import { finishTyping, takesText } from "typing.js";

const OURS_WITH_CTRL = /^(Arrow|Home|End|Pause|KeyZ|Control|Shift|Alt|F11|F12)/;
const FOR_BUTTONS = /^(Tab|Enter|Space|Shift)/;

let send = () => {};

export function listen(sendEvent, isPlaying, isGame) {
  send = sendEvent;
  addEventListener("keydown", (event) => isPlaying() && takeKey(event, isGame));
  addEventListener("keyup", ({ code }) => send({ type: "keyup", code }));
  listenToPointer(send, isGame);
  listenToPad(send);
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
