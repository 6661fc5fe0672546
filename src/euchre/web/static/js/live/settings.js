/** Changing the form, the rules and the bots before a game. The server draws the fields. */

import { showDialog } from "../dialog.js";
import { element, find } from "../dom.js";
import { _ } from "../language.js";
import { partsOf } from "./pages.js";

const ADDRESS = `${location.pathname}/settings`;

export async function showSettings() {
  const holder = element("div", {}, ...(await fields("")));
  const dialog = showDialog(_("Rules and bots"), holder);
  holder.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement && ["form", "preset"].includes(target.name))) return;
    const level = find("[name=level]", HTMLSelectElement, holder).value;
    const query = new URLSearchParams({ [target.name]: target.value, level });
    holder.replaceChildren(...(await fields(`?${query}`)));
    /** @type {HTMLElement | null} */ (
      holder.querySelector(`[name=${target.name}]:checked`)
    )?.focus();
  });
  holder.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = find("form", HTMLFormElement, holder);
    const body = new URLSearchParams();
    for (const [name, value] of new FormData(form)) body.append(name, `${value}`);
    const answer = await fetch(ADDRESS, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ error: _("The server cannot be reached.") }));
    if (answer.error) find(".problem", HTMLElement, form).textContent = answer.error;
    else dialog.close();
  });
}

/** @param {string} query */
function fields(query) {
  return partsOf(ADDRESS + query, "form");
}
