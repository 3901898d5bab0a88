// The PC speaker: one square wave. A browser lets it sound only after a key or a tap.

const VOLUME = 0.08;
let hertz = 0;
let speaker = null;

export function setTone(value) {
  hertz = value;
  if (!speaker) return;
  const { audio, wave, volume } = speaker;
  const isAudible = hertz > 0 && hertz < audio.sampleRate / 2 && !document.hidden;
  if (isAudible) wave.frequency.value = hertz;
  volume.gain.value = isAudible ? VOLUME : 0;
}

function wake() {
  if (!speaker) {
    const audio = new AudioContext();
    const wave = new OscillatorNode(audio, { type: "square" });
    const volume = new GainNode(audio, { gain: 0 });
    wave.connect(volume).connect(audio.destination);
    wave.start();
    speaker = { audio, wave, volume };
  }
  speaker.audio.resume();
  setTone(hertz);
}

addEventListener("keydown", wake);
addEventListener("pointerup", wake);
document.addEventListener("visibilitychange", () => setTone(hertz));
