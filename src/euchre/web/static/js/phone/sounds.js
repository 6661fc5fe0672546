/** The table's sounds, made on the spot, so that there are no files to load or to license. */

import { prefers } from "../preferences.js";

/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page sound only once it has been touched, and Safari only from the touch itself.
for (const type of ["click", "keydown"]) addEventListener(type, wake, true);

function wake() {
  if (!prefers("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @returns {AudioContext | null} */
function speaker() {
  if (navigator.userActivation?.hasBeenActive) wake();
  // A context that is held back would save the sounds up, and let them all out at once.
  return prefers("sound") && audio?.state === "running" ? audio : null;
}

/**
 * A volume that dies away.
 * @param {AudioContext} context
 * @param {number} start in the context's seconds
 * @param {number} loudness
 * @param {number} seconds
 */
function fading(context, start, loudness, seconds) {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + 0.006);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  volume.connect(context.destination);
  return volume;
}

/** Two soft, rising notes. */
export function chime() {
  const context = speaker();
  if (!context) return;
  for (const [index, frequency] of [659, 880].entries()) {
    const start = context.currentTime + index * 0.11;
    const note = new OscillatorNode(context, { frequency });
    note.connect(fading(context, start, 0.14, 0.6));
    note.start(start);
    note.stop(start + 0.6);
  }
}

/**
 * Cards landing on cloth: each a breath of muffled noise.
 * @param {number} count
 */
export function cards(count) {
  const context = speaker();
  if (!context) return;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.round(sampleRate * 0.1), sampleRate });
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  for (let index = 0; index < count; index++) {
    const start = context.currentTime + index * 0.07;
    const noise = new AudioBufferSourceNode(context, { buffer });
    const muffle = new BiquadFilterNode(context, { type: "bandpass", frequency: 1700, Q: 0.7 });
    noise.connect(muffle).connect(fading(context, start, 0.16, 0.1));
    noise.start(start);
  }
}
