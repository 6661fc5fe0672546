/**
 * Keeps a club's page up to date. It asks for the length of the log, which costs the server next to
 * nothing, and fetches the page again only when that has changed. Asking, rather than listening,
 * needs no care when a phone sleeps in a pocket for a round.
 */

import { _ } from "../language.js";

const PATIENCE_MS = 10_000;
const FOCUSABLE = "a, button, input, select, summary, [tabindex]";

/** @type {Map<string, string>} each part as the server last sent it */
const sent = new Map(partsOf(document).map((part) => [part.id, part.innerHTML]));
/** How far the server's clock is ahead of this device's. */
let aheadMs = 0;

/** @param {Document} page */
function partsOf(page) {
  return [...page.querySelectorAll("[data-part]")];
}

/** @param {HTMLElement} live */
async function refresh(live) {
  const version = await fetched(live.dataset.version ?? "");
  const [sequence, now] = version.split(" ");
  aheadMs = Number(now) * 1000 - Date.now();
  if (sequence === live.dataset.sequence) return;
  const page = new DOMParser().parseFromString(await fetched(location.href), "text/html");
  const swapped = partsOf(page).map(swap);
  if (swapped.every(Boolean)) {
    live.dataset.sequence = page.getElementById("live")?.dataset.sequence ?? "";
  }
  tick();
  goToTable();
}

/** @param {string} address */
async function fetched(address) {
  const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!answer.ok) throw new Error((await answer.json()).error, { cause: "refused" });
  return answer.text();
}

/**
 * @param {Element} fresh
 * @returns {boolean} false if it must wait, because somebody is filling it in
 */
function swap(fresh) {
  const part = document.getElementById(fresh.id);
  const html = fresh.innerHTML;
  if (!part || sent.get(part.id) === html) return true;
  const focused = document.activeElement;
  if (part.contains(focused) && focused?.matches("select, input:not([readonly])")) return false;
  const name = focused && part.contains(focused) ? nameOf(focused) : null;
  for (const open of part.querySelectorAll("details[id][open]")) {
    fresh.querySelector(`#${open.id}`)?.setAttribute("open", "");
  }
  keepTyped(part, fresh);
  sent.set(part.id, html);
  part.replaceChildren(...fresh.childNodes);
  const again = [...part.querySelectorAll(FOCUSABLE)].find((each) => nameOf(each) === name);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  return true;
}

/**
 * A name that was typed survives; figures do not, since they may be for another round.
 * @param {Element} part
 * @param {Element} fresh
 */
function keepTyped(part, fresh) {
  for (const field of part.querySelectorAll("input[id]:not(.figure)")) {
    if (field instanceof HTMLInputElement) {
      fresh.querySelector(`#${field.id}`)?.setAttribute("value", field.value);
    }
  }
}

/** @param {Element} control */
function nameOf(control) {
  return `${control.tagName} ${control.getAttribute("href")} ${control.textContent}`;
}

function tick() {
  for (const clock of document.querySelectorAll("[data-ends]")) {
    if (!(clock instanceof HTMLElement)) continue;
    const left = Math.ceil(Number(clock.dataset.ends) - (Date.now() + aheadMs) / 1000);
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const text = left > 0 ? time : (clock.dataset.up ?? "");
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("late", left <= 60);
  }
}

/** Once for each table, so that a player can come back here and look at the standings. */
function goToTable() {
  const link = document.querySelector("a[data-go]");
  if (!(link instanceof HTMLAnchorElement) || sessionStorage.getItem(link.href)) return;
  sessionStorage.setItem(link.href, "visited");
  location.assign(link.href);
}

/** @param {HTMLElement} live */
async function follow(live) {
  for (;;) {
    // A player who waits for a round in another tab must still be taken to the table.
    if (!document.hidden || document.getElementById("leaving")) {
      try {
        await refresh(live);
        live.textContent = "";
      } catch (error) {
        const isRefusal = error instanceof Error && error.cause === "refused";
        const text = isRefusal ? error.message : _("No connection. This page may be out of date.");
        if (live.textContent !== text) live.textContent = text;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, Number(live.dataset.every)));
  }
}

tick();
setInterval(tick, 250);
const live = document.getElementById("live");
if (live) follow(live);
goToTable();
