// The PC speaker: one square wave. A browser lets it sound only after a key or a tap.

const VOLUME = 0.08;
let hertz = 0;
const audio = new AudioContext(); // now, for making it would hold up the first key
const wave = new OscillatorNode(audio, { type: "square" });
const volume = new GainNode(audio, { gain: 0 });
wave.connect(volume).connect(audio.destination);
wave.start();

export function setTone(value) {
  hertz = value;
  const isAudible = hertz > 0 && hertz < audio.sampleRate / 2 && !document.hidden;
  if (isAudible) wave.frequency.value = hertz;
  volume.gain.value = isAudible ? VOLUME : 0;
}

const wake = () => audio.resume();
addEventListener("keydown", wake);
addEventListener("pointerup", wake);
document.addEventListener("visibilitychange", () => setTone(hertz));
