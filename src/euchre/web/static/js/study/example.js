/** Show me: stepping through one layout after the player's action, and after the better one. */

import { fill, find, withCards } from "../dom.js";
import { Table } from "../table/table.js";
import { askPatiently, place } from "./asking.js";

/**
 * @typedef {object} Line
 * @property {string} name
 * @property {{state: import("../table/types.js").TableState, title: string}[]} frames
 */

find("#leave", HTMLAnchorElement).addEventListener("click", (event) => {
  if (history.length < 2 || !document.referrer.startsWith(location.origin)) return;
  event.preventDefault();
  history.back();
});

const about = find("#about", HTMLElement);
const slider = find("#step", HTMLInputElement);
const back = find("#back", HTMLElement);
const forward = find("#forward", HTMLElement);
const chooser = find("#lines", HTMLElement);
const buttons = [...chooser.querySelectorAll("button")];
/** @type {{html: string, lines: Line[]}} */
const { html, lines } = await askPatiently(about, about.dataset.source ?? "");
let line = 0;
let current = 0;
let isMoving = false;

/**
 * @param {Table} table
 * @param {number} wantedLine
 * @param {number} wanted
 */
function go(table, wantedLine, wanted) {
  const { frames } = lines[wantedLine];
  const index = Math.min(Math.max(wanted, 0), frames.length - 1);
  // Somebody who steps quickly should not have to wait for the cards to fly.
  const animate = wantedLine === line && index === current + 1 && !isMoving;
  [line, current] = [wantedLine, index];
  for (const [at, button] of buttons.entries())
    button.setAttribute("aria-pressed", `${at === line}`);
  slider.max = `${frames.length - 1}`;
  slider.value = `${index}`;
  slider.setAttribute("aria-valuetext", frames[index].title);
  back.ariaDisabled = `${index === 0}`;
  forward.ariaDisabled = `${index === frames.length - 1}`;
  fill(find("#move", HTMLElement), withCards(frames[index].title));
  isMoving = true;
  table.set(frames[index].state, { animate }).then(() => {
    isMoving = index !== current;
  });
}

function start() {
  const table = new Table(find("#table", HTMLElement), { gathersTricks: false });
  table.pace = "fast";
  for (const [at, button] of buttons.entries()) {
    button.lastElementChild?.append(...[withCards(lines[at].name)].flat());
    button.addEventListener("click", () => go(table, at, 1));
  }
  back.addEventListener("click", () => go(table, line, current - 1));
  forward.addEventListener("click", () => go(table, line, current + 1));
  slider.addEventListener("input", () => go(table, line, slider.valueAsNumber));
  // Before the table's own use of these keys, which is for choosing a card.
  addEventListener(
    "keydown",
    (event) => {
      const step = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" ? -1 : 0;
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      go(table, line, current + step);
    },
    true,
  );
  for (const control of [chooser, back, slider, forward]) control.hidden = false;
  go(table, 0, 0);
}

place(about, html);
if (lines.length) start();
else find("#table", HTMLElement).hidden = true;
