/** Soft sounds, made on the spot. */

import { prefs } from "./prefs.js";

/** @type {Record<string, [start: number, pitch: number, endPitch: number, length: number][]>} */
const SOUNDS = {
  hop: [[0, 620, 380, 0.06]],
  dice: [0, 0.07, 0.16, 0.28, 0.36].map((start, index) => [start, 520 - 50 * index, 200, 0.04]),
  bump: [
    [0, 1500, 900, 0.05],
    [0.06, 520, 150, 0.4],
  ],
  climb: [[0, 520, 880, 0.09]],
  summit: [784, 988, 1175, 1568].map((pitch, index) => [index * 0.07, pitch, pitch, 0.5]),
  fall: [[0, 420, 170, 0.2]],
  home: [523, 784].map((pitch, index) => [index * 0.1, pitch, pitch, 0.25]),
  turn: [659, 880].map((pitch, index) => [index * 0.14, pitch, pitch, 0.35]),
  chat: [[0, 990, 1180, 0.1]],
  win: [523, 659, 784, 1047, 1319].map((pitch, index) => [index * 0.13, pitch, pitch, 0.6]),
};
const LOUDNESS = 0.12;

/** @type {AudioContext | undefined} */
let context;

// A browser lets a page make sound only after a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (prefs.sound) context ??= new AudioContext();
    context?.resume();
  });
}

/** @param {string} name */
export function sound(name) {
  if (!prefs.sound || context?.state !== "running") return;
  for (const [delay, pitch, endPitch, length] of SOUNDS[name] ?? []) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, start + length);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
