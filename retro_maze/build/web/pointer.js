// The mouse and fingers on the picture.

import { placeOf } from "screen.js";
import { isTyping, typeAt } from "typing.js";
import { byId } from "words.js";

const SECOND_FINGER_MS = 120; // for which a press is held back, in case it starts a pinch
const SLIP = 10; // pixels of the page
const RIGHT_BUTTON = 2;

// Or a phone would put its keyboard away.
export const keepFocus = (event) => event.preventDefault();

// The game needs no held button, so there a resting finger waits until it lifts or moves.
export function listenToPointer(send, isGame) {
  const [screen, rightButton] = [byId("screen"), byId("right-button")];
  let touch = null; // the first finger: where it landed, and what has yet to be sent

  const eventOf = (event, buttons) => ({ type: "pointer", ...placeOf(event), buttons, isFinger: event.pointerType !== "mouse" });
  const flush = () => touch?.held.splice(0).forEach(send);

  function land(event) {
    const buttons = rightButton?.ariaPressed === "true" ? RIGHT_BUTTON : 1;
    // A mouse would have moved here first.
    const own = { start: event, buttons, held: [eventOf(event, 0), eventOf(event, buttons)] };
    touch = own;
    if (!isGame) setTimeout(() => touch === own && flush(), SECOND_FINGER_MS);
  }

  function cancel() {
    if (!touch?.held.length) send({ type: "pointer", buttons: 0 });
    touch = null;
  }

  screen.onpointerdown = (event) => {
    screen.setPointerCapture(event.pointerId);
    if (!isTyping()) document.activeElement.blur();
    if (event.pointerType === "mouse") send(eventOf(event, event.buttons));
    else if (event.isPrimary) land(event);
    else cancel();
  };
  screen.onpointermove = screen.onpointerup = (event) => {
    if (event.pointerType === "mouse") return send(eventOf(event, event.buttons));
    if (!touch || !event.isPrimary) return;
    const { start, held, buttons } = touch;
    const hasMoved = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLIP;
    const isLate = event.timeStamp - start.timeStamp > SECOND_FINGER_MS;
    const isUnderWay = !held.length;
    held.push(eventOf(event, event.buttons && buttons));
    if (isUnderWay || !event.buttons || (hasMoved && isLate)) flush();
    if (!event.buttons) touch = null;
  };
  screen.onpointercancel = cancel;
  screen.onclick = (event) => typeAt(placeOf(event));
  screen.onmousedown = screen.oncontextmenu = keepFocus;
  rightButton?.addEventListener("mousedown", keepFocus);
  rightButton?.addEventListener("click", () => {
    rightButton.ariaPressed = rightButton.ariaPressed !== "true";
  });
}
