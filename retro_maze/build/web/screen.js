// The picture, filling the window.

import { byId } from "words.js";

const canvas = byId("screen");
export const original = new OffscreenCanvas(640, 480);
let picture = new ImageData(original.width, original.height);

export function show({ width, pixels, colors }) {
  const height = pixels.length / width;
  if (width !== picture.width || height !== picture.height) {
    picture = new ImageData(width, height);
    Object.assign(original, { width, height });
    fit();
  }
  const palette = new Uint32Array(colors.length / 3).map(
    (_, n) => 0xff000000 | (colors[3 * n + 2] << 16) | (colors[3 * n + 1] << 8) | colors[3 * n],
  );
  const words = new Uint32Array(picture.data.buffer);
  for (let at = 0; at < pixels.length; at++) words[at] = palette[pixels[at]];
  original.getContext("2d").putImageData(picture, 0, 0);
  paint();
}

function paint() {
  const context = canvas.getContext("2d");
  context.imageSmoothingEnabled = false;
  context.drawImage(original, 0, 0, canvas.width, canvas.height);
}

// As large as the stage allows. Unless that is a whole number of the device's pixels to each of
// ours, it is drawn at the next whole size up and shrunk smoothly, which blurs only their edges.
function fit() {
  const stage = byId("stage").getBoundingClientRect();
  const [dots, { width, height }] = [devicePixelRatio, picture];
  const most = dots * Math.min(stage.width / width, stage.height / height);
  const whole = Math.floor(most + 1e-6);
  const isWhole = whole / most > 0.95;
  const scale = isWhole ? whole : most;
  const drawn = isWhole ? 1 : whole + 1;
  Object.assign(canvas, { width: width * drawn, height: height * drawn });
  const margin = (room, size) => `${Math.floor((room * dots - size * scale) / 2) / dots}px`;
  Object.assign(canvas.style, {
    width: `${(width * scale) / dots}px`,
    height: `${(height * scale) / dots}px`,
    left: margin(stage.width, width),
    top: margin(stage.height, height),
    imageRendering: isWhole ? "pixelated" : "auto",
  });
  paint();
}

export function placeOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - box.left) * picture.width) / box.width),
    y: Math.floor(((clientY - box.top) * picture.height) / box.height),
  };
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  // With the lock, Esc reaches the program, and leaves the full screen only when it is held.
  else document.documentElement.requestFullscreen().then(() => navigator.keyboard?.lock(["Escape"]));
}

new ResizeObserver(fit).observe(byId("stage"));
addEventListener("resize", fit); // a zoom may change only the device's pixels
