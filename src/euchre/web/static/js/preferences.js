/** How this person likes the table. Each preference that is on is also a class on <html>. */

import { recall, remember } from "./storage.js";

const preferences = {
  "four-colour": false,
  "less-motion": false,
  "auto-last": true,
  sound: true,
  vibration: true,
};

/** @typedef {keyof typeof preferences} Preference */

/** @param {Preference} name */
export function prefers(name) {
  return preferences[name];
}

export function prefersStillness() {
  return prefers("less-motion") || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {Preference} name
 * @param {boolean} on
 */
function apply(name, on) {
  preferences[name] = on;
  document.documentElement.classList.toggle(name, on);
}

const stored = recall("preferences");
for (const name of /** @type {Preference[]} */ (Object.keys(preferences))) {
  apply(name, Boolean(stored[name] ?? preferences[name]));
  const box = document.querySelector(`input[data-preference="${name}"]`);
  if (!(box instanceof HTMLInputElement)) continue;
  box.checked = preferences[name];
  if (name === "vibration" && !("vibrate" in navigator)) box.parentElement?.remove();
  box.addEventListener("change", () => {
    apply(name, box.checked);
    remember("preferences", { [name]: box.checked });
  });
}

// Everything is sized in rem, and base.css scales that by this percentage.
const sizes = [...document.querySelectorAll("input[data-sets-text-size]")].filter(
  (radio) => radio instanceof HTMLInputElement,
);

/** @param {string} size */
function setTextSize(size) {
  document.documentElement.dataset.textSize = size;
  for (const radio of sizes) radio.checked = radio.value === size;
}

setTextSize(String(stored["text-size"] ?? 100));
for (const radio of sizes) {
  radio.addEventListener("change", () => {
    setTextSize(radio.value);
    remember("preferences", { "text-size": radio.value });
    radio.scrollIntoView({ block: "nearest" });
  });
}
