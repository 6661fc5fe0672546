/** Shows only the fields that apply, and wires up printing and dates. */

import { locale } from "../language.js";

/**
 * `data-when="format:rotation,knockout venue:cards"` needs one of the values for each name.
 * @param {HTMLFormElement} form
 */
function showWhatApplies(form) {
  const chosen = new FormData(form);
  for (const part of form.querySelectorAll("[data-when]")) {
    const applies = (part.getAttribute("data-when") ?? "").split(" ").every((condition) => {
      const [name = "", values = ""] = condition.split(":");
      return values.split(",").includes(String(chosen.get(name)));
    });
    if (part.hasAttribute("hidden") === applies) part.toggleAttribute("hidden");
  }
}

for (const form of document.forms) {
  if (!form.hasAttribute("data-conditions")) continue;
  form.addEventListener("change", () => showWhatApplies(form));
  addEventListener("pageshow", () => showWhatApplies(form));
  showWhatApplies(form);
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());

for (const day of document.querySelectorAll("[data-day]")) {
  day.textContent = new Date(`${day.getAttribute("data-day")}T12:00`).toLocaleDateString(locale, {
    dateStyle: "full",
  });
}
