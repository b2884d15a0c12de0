// Soft sounds, made on the spot.
import { playing } from "../store/children.js";

/** Each tune's notes, in hertz. */
const TUNES = {
  tap: [520],
  draw: [330, 392],
  discard: [294],
  capture: [523, 659],
  stars: [523, 659, 784, 1047],
  wrong: [262, 247],
  right: [659, 880],
  star: [1319],
  caught: [784, 587, 988, 1175],
  win: [392, 523, 659, 784, 659, 784, 1047, 1319],
  end: [523, 440, 392, 523],
};

/** @type {AudioContext | undefined} */
let audio;

/** iOS starts sound only within a gesture, and most tunes come later, with the game's answer. */
function wake() {
  if (playing().sound && audio?.state !== "running") (audio ??= new AudioContext()).resume();
}

for (const kind of ["click", "keydown"]) addEventListener(kind, wake, { capture: true });

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!playing().sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [n, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + n * 0.09;
    const note = new OscillatorNode(audio, { frequency, type: "sine" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.07, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.28);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
}
