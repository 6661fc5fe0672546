/** The first page: presets fill in the house rules, and every choice is remembered. */

import { find } from "./dom.js";
import { _ } from "./language.js";
import { recall, remember } from "./storage.js";

const form = find("#new-game", HTMLFormElement);
const controls = [...form.querySelectorAll("input:not([type=hidden]), select")].filter(
  (control) => control instanceof HTMLInputElement || control instanceof HTMLSelectElement,
);

/** @returns {Record<string, string>} */
function choices() {
  const values = Object.fromEntries(controls.map(({ name }) => [name, "false"]));
  for (const control of controls) {
    if (control instanceof HTMLSelectElement || control.checked)
      values[control.name] = control.value;
  }
  return values;
}

/** @param {Record<string, unknown>} values those that the form does not offer are ignored */
function choose(values) {
  for (const control of controls) {
    const value = values[control.name];
    if (control instanceof HTMLSelectElement) {
      const option = [...control.options].find((each) => each.value === value);
      if (option) option.selected = true;
    } else if (value === control.value) {
      control.checked = true;
    } else if (value === "false") {
      control.checked = false;
    }
  }
}

/** @returns {Record<string, string>} */
function presetRules() {
  return JSON.parse(find("[name=preset]:checked", HTMLElement).dataset.rules ?? "{}");
}

function describe() {
  const chosen = choices();
  for (const line of form.querySelectorAll("[data-explains]")) {
    const name = line.getAttribute("data-explains") ?? "";
    line.textContent = find(`[name=${name}]:checked`, HTMLElement).dataset.text ?? "";
  }
  find("#rule-joker_up", HTMLSelectElement).disabled = chosen.joker !== "true";
  find("#rule-target_score", HTMLSelectElement).disabled = chosen.num_deals !== "none";
  const count = Object.entries(presetRules()).filter(([name, was]) => chosen[name] !== was).length;
  const changed = count ? _("{count} changed", { count }) : "";
  find("#changed", HTMLElement).textContent = changed;
  const [preset, level] = ["preset", "level"].map(
    (name) => find(`[name=${name}]:checked`, HTMLElement).closest("label")?.textContent,
  );
  find("#chosen", HTMLElement).textContent = `${preset}${changed && ` (${changed})`} · ${level}`;
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "preset") choose(presetRules());
  describe();
  remember("new-game", choices());
});
// Also after Back, when the browser has put its own idea of the choices into the form.
addEventListener("pageshow", () => {
  choose(recall("new-game"));
  describe();
});
choose(recall("new-game"));
describe();
