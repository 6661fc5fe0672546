/** A lesson: the server scripts all of it, and this steps through it. */

import { element, fill, find, icon, withCards } from "./dom.js";
import { _ } from "./language.js";
import { recallGame } from "./new-game.js";
import { recall, remember } from "./storage.js";
import { face } from "./table/card.js";
import { Table } from "./table/table.js";

/**
 * @import { Card, TableState } from "./table/types.js"
 *
 * @typedef {object} Step
 * @property {string} title
 * @property {string} text
 * @property {TableState[]} states what happens since the step before; the last one stays
 * @property {Ask | null} ask the learner's task
 * @property {string | null} spotlight the part of the table to look at
 * @property {Row[]} exhibit rows of cards shown in place of the table
 *
 * @typedef {{action: string, card: string | null, is_quiz: boolean, nudge: string}} Ask
 * @typedef {{cards: Card[], suit: {code: string, name: string} | null}} Row
 */

const frame = find("#table", HTMLElement);
const exhibit = find("#exhibit", HTMLElement);
const guide = find("#guide", HTMLElement);
const next = find("#next", HTMLButtonElement);
const back = find("#back", HTMLButtonElement);
const progress = find("#progress", HTMLProgressElement);
const { lesson = "", form = "" } = find(".lesson", HTMLElement).dataset;
const bookmark = form === "four" ? "learn" : `learn.${form || lesson}`;

/** @type {Step[]} */
const steps = JSON.parse(find("#steps", HTMLScriptElement).text);
const table = new Table(frame, { onAction: answer, gathersTricks: false });
table.people = steps[0].states[0].seats.map((seat) => ({ bot: seat.place !== "bottom" }));
table.pace = `${recall("new-game").pace}`;
let current = 0;
let moving = false;
/** @type {Promise<boolean>} whether the server has noted that the lesson is finished */
let noted = Promise.resolve(false);

/** @param {string} action */
function answer(action) {
  const { ask } = steps[current];
  if (action === ask?.action) go(current + 1, true);
  else if (ask && !moving) {
    table.tell(ask.nudge);
    point(ask);
  }
}

/** @param {Ask} ask */
function point({ action, card }) {
  const wanted = find(`[data-action="${action}"], [data-held="${card}"]`, HTMLElement, frame);
  wanted.classList.add("wanted");
  find("#your-move", HTMLElement).hidden = false;
  find("#your-choice", HTMLElement).hidden = true;
  return wanted;
}

function noteFinished() {
  const send = () => fetch(`/course/${lesson}/finished`, { method: "POST", keepalive: true });
  noted = noted.then(async (isNoted) => isNoted || (await send()).ok).catch(() => false);
  return noted;
}

/**
 * @param {number} index
 * @param {boolean} played whether to play out what leads up to the step, or jump to it
 */
async function go(index, played) {
  if (moving) return;
  moving = true;
  guide.setAttribute("aria-busy", "true");
  frame.dataset.spotlight = "";
  const step = steps[index];
  const dealsNow = played && !exhibit.hidden && index === 1;
  showExhibit(step.exhibit);
  if (played) await table.playThrough(step.states.slice(0, -1).map(onlyWatching));
  const states = steps.slice(0, index + 1).flatMap((each) => each.states);
  const state = states[states.length - 1];
  // The first deal lies hidden behind the deck, and is dealt for all to see when that is gone.
  if (dealsNow) await table.set({ ...state, deal: "" }, { animate: false });
  await table.set(step.ask ? state : onlyWatching(state), { animate: played });
  current = index;
  showGuide(step);
  guide.removeAttribute("aria-busy");
  moving = false;
}

/**
 * @param {TableState} state
 * @returns {TableState}
 */
function onlyWatching(state) {
  return { ...state, picks: [], choices: [], deciding: false, prompt: "" };
}

/** @param {Row[]} rows */
function showExhibit(rows) {
  exhibit.hidden = rows.length === 0;
  frame.inert = rows.length > 0;
  exhibit.style.setProperty("--rows", `${rows.length}`);
  exhibit.style.setProperty("--columns", `${rows[0]?.cards.length ?? 1}`);
  fill(exhibit, ...rows.map(rowOfCards));
}

/** @param {Row} row */
function rowOfCards({ cards, suit }) {
  const name = suit && element("p", {}, icon(suit.code), suit.name);
  return element("div", suit ? "suit-row" : "", name, ...cards.map(face));
}

/** @param {Step} step */
function showGuide({ title, text, spotlight, ask }) {
  const last = current === steps.length - 1;
  const goingBack = document.activeElement === back && current > 0;
  find("#step-title", HTMLElement).textContent = title;
  fill(find("#step-text", HTMLElement), withCards(text));
  progress.max = steps.length;
  progress.value = current + 1;
  back.disabled = current === 0;
  next.hidden = last || ask !== null;
  find("#your-move", HTMLElement).hidden = true;
  find("#your-choice", HTMLElement).hidden = ask === null;
  for (const each of guide.querySelectorAll(".at-end")) each.toggleAttribute("hidden", !last);
  remember(bookmark, { step: last ? 0 : current });
  if (last && lesson) noteFinished();

  frame.dataset.spotlight = spotlight ?? "";
  frame.querySelector(".wanted")?.classList.remove("wanted");
  const onward = last ? find("#play-now button, #finish", HTMLElement) : next;
  // In a quiz the focus stays where the table puts it, or it would give the answer away.
  const toChoose = ask ? !ask.is_quiz && point(ask) : onward;
  if (toChoose && table.isUsedByKeyboard && !goingBack) toChoose.focus({ preventScroll: true });
  scrollTo(0, 0);
}

// The game that follows is the one that Play now on the first page would start.
document.getElementById("play-now")?.addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of Object.entries(recallGame(form))) formData.set(name, `${value}`);
});
document.getElementById("finish")?.addEventListener("click", async (event) => {
  event.preventDefault();
  if (await noteFinished()) location.assign(find("#finish", HTMLAnchorElement).href);
  else table.tell(_("The server did not answer."));
});
next.addEventListener("click", () => go(current + 1, true));
back.addEventListener("click", () => go(current - 1, false));

const resumed = Number(recall(bookmark).step);
go(steps[resumed] ? resumed : 0, false);
