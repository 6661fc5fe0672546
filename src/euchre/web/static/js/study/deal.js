/** Stepping through a finished deal with all cards shown. Frame n shows the nth move just made. */

import { element, fill, find, withCards } from "../dom.js";
import { _ } from "../language.js";
import { Table } from "../table/table.js";
import { ask, askPatiently, place, posted, problem, Refusal } from "./asking.js";
import { rememberedPace } from "./pace.js";

/**
 * @typedef {object} Frame
 * @property {import("../table/types.js").TableState} state
 * @property {string} title
 * @property {number | null} mover
 * @property {string[]} comments what people wrote in the record
 * @property {boolean} playable
 * @property {string | null} link to the position as the seat knew it
 *
 * @typedef {object} Deal
 * @property {Frame[]} frames
 * @property {boolean} complete
 * @property {number | null} previous
 * @property {number | null} next
 * @property {number | null} fork in an alternative line, the frame at which it parts from the deal
 *
 * @typedef {object} Note
 * @property {string} html
 * @property {string} figures HTML too
 * @property {string} lines links to the alternative lines that part here, as HTML
 * @property {{kind: string, mark: string, name: string} | null} grade
 * @property {{position: string, action: string} | null} mistake what makes a puzzle of an error
 * @property {string[]} better the cards that should have been chosen
 */

const title = find("#move", HTMLElement);
const notePanel = find("#note", HTMLElement);
const figures = find("#figures", HTMLElement);
const slider = find("#step", HTMLInputElement);
const nextError = find("#error", HTMLButtonElement);
const playOn = find("#play-on", HTMLFormElement);
const keep = find("#keep", HTMLButtonElement);
const readOn = find("#read-on", HTMLButtonElement);
const frame = find("#table", HTMLElement);
const table = new Table(frame, { gathersTricks: false });
/** @type {Deal} */
const deal = JSON.parse(find("#frames", HTMLScriptElement).text);
const seat = Number(find("[name=seat]", HTMLInputElement).value);
/** @type {Note[]} empty until the coach has graded the deal */
let notes = [];
/** @type {Map<number, string>} by frame, the answer to "Practise this" */
const kept = new Map();
let current = -1;
let isMoving = false;

/** @param {number} wanted */
function go(wanted) {
  const index = Math.min(Math.max(wanted || 0, 0), deal.frames.length - 1);
  if (index === current) return;
  // Somebody who steps quickly should not have to wait for the cards to fly.
  const animate = index === current + 1 && index > 0 && !isMoving;
  current = index;
  history.replaceState(null, "", `#${index}`);
  slider.value = `${index}`;
  slider.setAttribute("aria-valuetext", deal.frames[index].title);
  find("#back", HTMLElement).ariaDisabled = `${index === 0}`;
  find("#forward", HTMLElement).ariaDisabled = `${index === deal.frames.length - 1}`;
  comment();
  // An error is there to be read about. Between errors, the table is what there is to see.
  if (notes.at(index)?.grade) showExplanation();
  else scrollTo(0, 0);
  isMoving = true;
  table.set(deal.frames[index].state, { animate }).then(() => {
    isMoving = index !== current;
    markBetterCards();
  });
}

function comment() {
  const note = notes.at(current);
  const grade = note?.grade;
  const mark = grade && { class: `grade ${grade.kind}`, role: "img", "aria-label": grade.name };
  fill(title, mark && element("span", mark, grade?.mark), withCards(deal.frames[current].title));
  if (note) place(notePanel, note.html);
  place(figures, note?.figures ?? "");
  const quotes = deal.frames[current].comments.map((text) => element("blockquote", {}, text));
  fill(find("#comments", HTMLElement), ...quotes);
  const lines = find("#lines", HTMLElement);
  place(lines, note?.lines ?? "");
  lines.hidden = !lines.childElementCount;
  offerPlay();
  offerLink();
  offerReading();
}

function offerLink() {
  const { link } = deal.frames[current];
  find("#sharing", HTMLElement).hidden = !link;
  find("#share", HTMLElement).dataset.share = link ? new URL(link, location.href).href : "";
}

/** The end of what the coach says of the move, with its buttons. */
function explanationEnd() {
  return playOn.hidden ? notePanel : playOn;
}

/** How far that lies below what can be seen: the controls cover the foot of the window. */
function outOfSight() {
  const { top } = find("#controls", HTMLElement).getBoundingClientRect();
  return explanationEnd().getBoundingClientRect().bottom - Math.min(top, innerHeight);
}

function showExplanation() {
  explanationEnd().scrollIntoView({ block: "nearest" });
  // With large text it cannot all be in sight, and then its start matters most.
  if (title.getBoundingClientRect().top < 0) title.scrollIntoView();
  offerReading();
}

function offerReading() {
  readOn.hidden = outOfSight() < 8 || title.getBoundingClientRect().top < innerHeight / 3;
}

function markBetterCards() {
  const better = notes.at(current)?.better ?? [];
  for (const card of frame.querySelectorAll(":is(.hand, .fan) [data-card]")) {
    card.classList.toggle("better", better.includes(card.getAttribute("data-card") ?? ""));
  }
}

function offerPlay() {
  const [retry, goOn] = [find("#retry", HTMLButtonElement), find("#go-on", HTMLButtonElement)];
  retry.value = `${current - 1}`;
  retry.hidden = deal.frames[current].mover !== seat || !deal.frames[current - 1].playable;
  goOn.value = `${current}`;
  goOn.hidden = !deal.frames[current].playable;
  keep.hidden = !notes.at(current)?.mistake;
  keep.disabled = kept.has(current);
  keep.textContent = kept.get(current) ?? _("Practise this");
  playOn.hidden = retry.hidden && goOn.hidden && keep.hidden;
}

async function keepAsPuzzle() {
  const index = current;
  keep.disabled = true;
  try {
    kept.set(index, (await ask("/practice/puzzles", posted(notes[index].mistake ?? {}))).text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    find("#comments", HTMLElement).append(problem(error.message));
  }
  offerPlay();
}

find("#back", HTMLElement).addEventListener("click", () => go(current - 1));
find("#forward", HTMLElement).addEventListener("click", () => go(current + 1));
slider.addEventListener("input", () => go(slider.valueAsNumber));
nextError.addEventListener("click", () => {
  const errors = notes.flatMap((note, index) => (note.grade ? [index] : []));
  go(errors.find((index) => index > current) ?? errors[0]);
});
keep.addEventListener("click", keepAsPuzzle);
readOn.addEventListener("click", showExplanation);
for (const change of ["scroll", "resize"]) addEventListener(change, offerReading);
addEventListener("hashchange", () => go(Number.parseInt(location.hash.slice(1), 10)));
// Before the table's own use of these keys, which is for choosing a card.
addEventListener(
  "keydown",
  (event) => {
    const step = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" ? -1 : 0;
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(current + step);
  },
  true,
);

for (const side of /** @type {const} */ (["previous", "next"])) {
  const link = find(`#${side}-deal`, HTMLAnchorElement);
  link.href = `?seat=${seat}&number=${deal[side]}`;
  link.hidden = deal[side] === null || deal.fork !== null;
}
if (deal.fork !== null) find("#fork", HTMLAnchorElement).hash = `${deal.fork}`;
table.pace = "fast";
slider.max = `${deal.frames.length - 1}`;
find("[name=pace]", HTMLInputElement).value = rememberedPace();
find("#filled-in", HTMLElement).hidden = deal.complete;
go(Number.parseInt(location.hash.slice(1), 10));

({ notes } = await askPatiently(notePanel, notePanel.dataset.source ?? ""));
nextError.disabled = !notes.some((note) => note.grade);
comment();
markBetterCards();
if (notes.at(current)?.grade) showExplanation();
