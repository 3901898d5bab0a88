// Single pixels, their coordinates, and the line that drew one.

import { askRun, isRunning, originOf, tell } from "runner.js";
import { original, placeOf } from "screen.js";
import { goToC } from "twin.js";
import { byId, tr } from "words.js";

const [REACH, ZOOM] = [7, 10]; // pixels to each side, and the size of each
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [stage, loupe] = [byId("stage"), byId("loupe")];
let place = { x: 320, y: 240 };

export const isMagnifying = () => byId("magnify").checked;

function look({ x, y }) {
  place = { x: Math.min(Math.max(x, 0), original.width - 1), y: Math.min(Math.max(y, 0), original.height - 1) };
  loupe.hidden = !isMagnifying();
  if (loupe.hidden) return;
  const [context, side] = [loupe.firstChild.getContext("2d"), 2 * REACH + 1];
  context.reset();
  Object.assign(context, { imageSmoothingEnabled: false, strokeStyle: "#f5f" });
  context.drawImage(original, place.x - REACH, place.y - REACH, side, side, 0, 0, side * ZOOM, side * ZOOM);
  context.strokeRect(REACH * ZOOM - 0.5, REACH * ZOOM - 0.5, ZOOM + 1, ZOOM + 1);
  loupe.lastChild.textContent = `${place.x}, ${place.y}`;
  Object.assign(loupe.style, place.x < original.width / 2 ? { left: "", right: 0 } : { left: 0, right: "" });
}

function keepLooking() {
  look(place);
  if (isMagnifying()) requestAnimationFrame(keepLooking);
}

// A thin line is hard to hit, so without the magnifier the nearest drawn pixel counts.
async function nameAuthor(reach) {
  const found = await askRun("author", [place.x, place.y, reach]);
  const [x, y, line] = found ?? [place.x, place.y, 0];
  const [file, number, , text] = originOf(line) ?? [];
  if (!file) return tell(tr(`No line has drawn the pixel ${x}, ${y}.`, `没有哪一行画过像素 ${x}, ${y}。`));
  tell(tr(`The pixel ${x}, ${y} was drawn by ${file}:${number}: `, `像素 ${x}, ${y} 由 ${file}:${number} 画出：`) + text);
  goToC(file, number);
  stage.focus();
}

function onPointerDown(event) {
  stage.focus();
  if (isRunning() && !isMagnifying()) return;
  event.stopPropagation();
  look(placeOf(event));
  const shrunk = original.width / byId("screen").clientWidth;
  nameAuthor(isMagnifying() ? 0 : Math.ceil(2 * shrunk));
}

stage.addEventListener("pointerdown", onPointerDown, true);
stage.addEventListener("pointerup", () => stage.focus());
stage.addEventListener("pointermove", (event) => look(placeOf(event)));
stage.addEventListener("keydown", (event) => {
  const [across, down] = (MOVES[event.key] ?? []).map((way) => way * (event.shiftKey ? 10 : 1));
  if (!isMagnifying() || !(event.key in MOVES || event.key === "Enter")) return;
  event.preventDefault();
  if (event.key === "Enter") nameAuthor(0);
  else look({ x: place.x + across, y: place.y + down });
});
byId("magnify").onchange = keepLooking;
