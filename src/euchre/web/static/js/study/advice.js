/** The advice page. It knows no rules: each tap goes to the server, which draws the position anew. */

import { fill, find, withCards } from "../dom.js";
import { ask, askPatiently, place, Refusal } from "./asking.js";

const position = find("#position", HTMLElement);
const refusal = find("#refusal", HTMLElement);
const announcement = find("#announcement", HTMLElement);
const erased = find("#erased", HTMLElement);
const MOST_UNDONE = 100;
let query = position.dataset.query ?? "";
/** @type {string[]} the position before each tap, for Undo; the browser's history keeps them */
let earlier = history.state?.earlier ?? [];
let asking = new AbortController();
/** Taps are sent one at a time, so that quick fingers lose none. */
let taps = Promise.resolve();
/** @type {Set<string>} the controls whose tap is still to be answered */
const pending = new Set();

position.addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("button");
  if (!pressed) return;
  if (pressed.id === "undo") inTurn(undo);
  else if (pressed.dataset.edit) tap(pressed);
  else if (pressed.id === "more") {
    pressed.disabled = true;
    advise(find("#more-progress", HTMLElement), pressed.dataset.source ?? "");
  }
});
position.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) send(target.name, target.value);
  else if (target instanceof HTMLInputElement) {
    send(target.name, target.type === "checkbox" ? `${target.checked}` : target.value);
  }
});
refusal.addEventListener("click", () => refusal.replaceChildren());
find("#restore", HTMLElement).addEventListener("click", () => inTurn(undo));
addEventListener("popstate", ({ state }) => {
  const address = location.search.slice(1);
  inTurn(() => goBack(address, state?.earlier ?? []));
});
settle();
if (position.querySelector("#answer")) showAnswer();

/**
 * On a slow line the same question is still there, and a second tap would answer the next one.
 * @param {HTMLButtonElement} pressed
 */
async function tap({ id, dataset, value }) {
  if (pending.has(id)) return;
  pending.add(id);
  await send(dataset.edit ?? "", value);
  pending.delete(id);
}

/**
 * @param {string} edit
 * @param {string} value
 */
function send(edit, value) {
  return inTurn(async () => {
    const drawn = await edited(query, edit, value);
    earlier = [...earlier, query].slice(-MOST_UNDONE);
    // What was erased is also behind the browser's Back.
    if (drawn.erased) history.pushState(null, "");
    show(drawn);
  });
}

/** Takes back the last tap, or else the last action of a position that came in a link. */
async function undo() {
  const before = earlier.at(-1);
  if (before === undefined) show(await edited(query, "undo"));
  else await goBack(before, earlier.slice(0, -1));
}

/**
 * @param {string} address
 * @param {string[]} stillEarlier
 */
async function goBack(address, stillEarlier) {
  const drawn = await edited(address, "show");
  earlier = stillEarlier;
  show(drawn);
}

/**
 * @param {string} address
 * @param {string} edit
 */
function edited(address, edit, value = "") {
  return ask(`/advice/edit?${address}&${new URLSearchParams({ edit, value })}`);
}

/** @param {() => Promise<void>} change */
function inTurn(change) {
  taps = taps.then(async () => {
    position.setAttribute("aria-busy", "true");
    try {
      await change();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      erased.hidden = true;
      fill(refusal, withCards(error.message));
      resetControls();
    } finally {
      position.removeAttribute("aria-busy");
    }
  });
  return taps;
}

/** @param {{query: string, html: string, erased: boolean}} drawn */
function show(drawn) {
  const focused = document.activeElement;
  const rules = () => find("#house-rules", HTMLDetailsElement);
  const { open } = rules();
  const inSettings = Boolean(focused?.closest(".settings"));
  // The settings lie below everything else, which must not move them from under the finger.
  const settingsAt = () => find(".settings", HTMLElement).getBoundingClientRect().top;
  const top = settingsAt();
  query = drawn.query;
  history.replaceState({ earlier }, "", `/advice?${query}`);
  for (const link of document.querySelectorAll("a[hreflang]")) {
    const next = new URLSearchParams({ next: `/advice?${query}` });
    link.setAttribute("href", `/language/${link.getAttribute("hreflang")}?${next}`);
  }
  refusal.replaceChildren();
  erased.hidden = !drawn.erased;
  place(position, drawn.html);
  rules().open = open;
  settle();
  if (inSettings) scrollBy(0, settingsAt() - top);
  else if (position.querySelector("#answer")) showAnswer();
  refocus(focused?.id ?? "");
  announcement.textContent = position.querySelector("#question")?.textContent ?? "";
}

/** On a phone the answer lies below the position, where nobody would notice it. */
function showAnswer() {
  scrollTo(0, 0);
  const answer = find("#answer", HTMLElement);
  const isLow = () => answer.getBoundingClientRect().top > innerHeight * 0.6;
  if (isLow()) find(".asked", HTMLElement).scrollIntoView();
  if (isLow()) answer.scrollIntoView();
}

/**
 * The control that had the focus, or else the next card, or else the question.
 * @param {string} id
 */
function refocus(id) {
  const same = document.getElementById(id);
  const cards = [...position.querySelectorAll(".picker button")];
  const later = cards.slice(Math.max(same ? cards.indexOf(same) : 0, 0));
  const wanted = [same, ...later, ...cards, position.querySelector("#question")].find(
    (each) => each && !each.matches(":disabled"),
  );
  if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
}

/** Bring a newly drawn position to life. */
function settle() {
  asking.abort();
  asking = new AbortController();
  resetControls();
  if (earlier.length) document.getElementById("undo")?.removeAttribute("hidden");
  const answer = position.querySelector("#answer");
  if (answer instanceof HTMLElement) advise(answer, answer.dataset.source ?? "");
}

/** Make each control show the position again, whatever was last tried with it. */
function resetControls() {
  const rules = JSON.parse(find(".settings", HTMLElement).dataset.rules ?? "{}");
  for (const input of position.querySelectorAll("input")) {
    input.checked = input.type === "checkbox" ? rules[input.name] === "true" : input.defaultChecked;
  }
  for (const list of position.querySelectorAll("select")) {
    const usual = [...list.options].find((option) => option.defaultSelected);
    list.value = rules[list.name] ?? usual?.value ?? "";
  }
}

/**
 * @param {HTMLElement} status
 * @param {string} url
 */
async function advise(status, url) {
  const { html } = await askPatiently(status, url, { signal: asking.signal });
  const answer = find("#answer", HTMLElement);
  place(answer, html);
  // Until now the page may have been too short to scroll.
  if (status === answer && !document.activeElement?.closest(".settings")) showAnswer();
  announcement.textContent = find("h2", HTMLElement, answer).textContent;
}
