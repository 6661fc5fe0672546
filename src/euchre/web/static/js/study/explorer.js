/** The bidding explorer. Its address follows the controls, and the server draws what they choose. */

import { find } from "../dom.js";
import { askPatiently, place } from "./asking.js";

/** Arrow keys pass many choices on the way to the one that is wanted. */
const SETTLING_MS = 120;
const form = document.querySelector("#choice");
let asking = new AbortController();
let timer = 0;

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) print();
});
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
});

if (form instanceof HTMLFormElement) {
  form.addEventListener("change", () => {
    const query = chosen(form);
    keepInAddress(query);
    find("#refusal", HTMLElement).replaceChildren();
    asking.abort();
    find("#chart", HTMLElement).setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(() => show(query), SETTLING_MS);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  show(chosen(form));
}

/**
 * The choice as a query, with no score beyond the end of the game.
 * @param {HTMLFormElement} form
 */
function chosen(form) {
  const rules = find("#rules", HTMLSelectElement).selectedOptions[0];
  const target = Number(rules?.dataset.target || Infinity);
  const score = [];
  for (const list of form.querySelectorAll("#us, #them")) {
    if (!(list instanceof HTMLSelectElement)) continue;
    for (const option of list.options) option.hidden = option.disabled = option.index >= target;
    list.selectedIndex = Math.min(list.selectedIndex, target - 1);
    score.push(list.value);
  }
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (name !== "us" && name !== "them") query.set(name, String(value));
  }
  if (score.length) query.set("score", score.join("-"));
  return query;
}

/** @param {URLSearchParams} query */
function keepInAddress(query) {
  const address = `${location.pathname}?${query}`;
  history.replaceState(null, "", address);
  for (const link of document.querySelectorAll("a[hreflang]")) {
    const next = new URLSearchParams({ next: address });
    link.setAttribute("href", `/language/${link.getAttribute("hreflang")}?${next}`);
  }
}

/** @param {URLSearchParams} query */
async function show(query) {
  const chart = find("#chart", HTMLElement);
  asking = new AbortController();
  // The page must not shrink while it waits, or the controls would move from under the finger.
  chart.style.minHeight = `${Math.min(chart.offsetHeight, innerHeight)}px`;
  chart.removeAttribute("aria-busy");
  const url = `${location.pathname}/answer?${query}`;
  const { html } = await askPatiently(chart, url, { signal: asking.signal });
  place(chart, html);
  chart.style.minHeight = "";
  find("#announcement", HTMLElement).textContent = find("h2", HTMLElement, chart).textContent;
}
