/** The first page: each form has its house rules, presets fill them in, and all is remembered. */

import { find } from "./dom.js";
import { _ } from "./language.js";
import { recallGame, rememberGame } from "./new-game.js";

const form = find("#new-game", HTMLFormElement);
const lesson = find("#lesson", HTMLAnchorElement);
const firstLesson = lesson.href;

/** Those that are in use: the house rules of other forms lie in disabled fieldsets. */
function controls() {
  return [...form.elements]
    .filter(
      (control) => control instanceof HTMLInputElement || control instanceof HTMLSelectElement,
    )
    .filter((control) => control.type !== "hidden" && !control.closest("fieldset:disabled"));
}

/** @param {string} name of a group of radio buttons */
function checked(name) {
  return find(`[name=${name}]:checked`, HTMLInputElement);
}

/** @returns {Record<string, string>} */
function choices() {
  const values = Object.fromEntries(controls().map(({ name }) => [name, "false"]));
  for (const control of controls()) {
    if (control instanceof HTMLSelectElement || control.checked)
      values[control.name] = control.value;
  }
  return values;
}

/** @param {Record<string, unknown>} values those that the form does not offer are ignored */
function choose(values) {
  for (const control of controls()) {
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

/** @param {Record<string, unknown>} game */
function restore(game) {
  choose({ form: game.form });
  for (const rules of form.querySelectorAll("fieldset")) {
    if (rules.dataset.form)
      rules.hidden = rules.disabled = rules.dataset.form !== checked("form").value;
  }
  choose(game);
  describe();
}

/** What the house rules are changed from: a preset, or for another form its defaults. */
function base() {
  return checked(checked("form").value === "four" ? "preset" : "form");
}

/** @returns {Record<string, string>} */
function baseRules() {
  return JSON.parse(base().dataset.rules ?? "{}");
}

function describe() {
  const chosen = choices();
  for (const line of document.querySelectorAll("[data-explains]")) {
    const text = checked(line.getAttribute("data-explains") ?? "").dataset.text ?? "";
    if (line.textContent !== text) line.textContent = text;
  }
  for (const control of controls()) {
    if (control.name === "joker_up") control.disabled = chosen.joker !== "true";
    if (control.name === "target_score") control.disabled = chosen.num_deals !== "none";
  }
  const count = Object.entries(baseRules()).filter(
    ([name, was]) => name in chosen && chosen[name] !== was,
  ).length;
  const changed = count ? _("{count} changed", { count }) : "";
  find(`[data-form=${chosen.form}] .count`, HTMLElement).textContent = changed;
  const [rules, level] = [base(), checked("level")].map((radio) => radio.dataset.title);
  find("#chosen", HTMLElement).textContent = `${rules}${changed && ` (${changed})`} · ${level}`;
  const isUsual = chosen.form === "four";
  lesson.href = isUsual ? firstLesson : `${firstLesson}?form=${chosen.form}`;
  find("span", HTMLElement, lesson).textContent = isUsual
    ? _("Learn to play")
    : _("See what differs");
}

// The choice of form stands outside the <form>, next to Play now.
document.addEventListener("change", ({ target }) => {
  const control = controls().find((each) => each === target);
  if (!control) return;
  if (control.name === "form") restore(recallGame(control.value));
  if (control.name === "preset") choose(baseRules());
  describe();
  rememberGame(choices());
});
// A newcomer keeps the level that was offered, until choosing another.
form.addEventListener("submit", () => rememberGame(choices()));
// Also after Back, when the browser has put its own idea of the choices into the form.
addEventListener("pageshow", () => restore(recallGame()));
restore(recallGame());
