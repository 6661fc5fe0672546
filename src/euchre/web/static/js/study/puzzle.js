/** One puzzle: a position on the table, an answer, and the coach's verdict on it. */

import { find } from "../dom.js";
import { _ } from "../language.js";
import { Table } from "../table/table.js";
import { askPatiently, place, posted } from "./asking.js";

/** @type {import("../table/types.js").TableState} */
const state = JSON.parse(find("#state", HTMLScriptElement).text);
const frame = find("#table", HTMLElement);
const table = new Table(frame, { onAction: answer, gathersTricks: false });
let isAnswered = false;
table.set(state, { animate: false });

/** @param {string} action */
async function answer(action) {
  if (isAnswered) return;
  isAnswered = true;
  const verdict = find("#verdict", HTMLElement);
  const outcome = find("#outcome", HTMLElement);
  const onward = find("#onward", HTMLAnchorElement);
  await table.set({ ...state, picks: [], choices: [], deciding: false, prompt: "" });
  const judged = await askPatiently(verdict, verdict.dataset.source ?? "", posted({ action }));
  place(verdict, judged.html);
  outcome.textContent = judged.right ? _("Right!") : _("Not this time");
  outcome.className = judged.right ? "right" : "wrong";
  for (const card of judged.best)
    frame.querySelector(`.hand [data-card="${card}"]`)?.classList.add("better");
  showLeft(judged.left, onward);
  onward.hidden = false;
  // On a phone the reason lies below the table. If it is too long to fit, its start matters most.
  verdict.firstElementChild?.scrollIntoView({ block: "nearest" });
  if (outcome.getBoundingClientRect().top < 0) outcome.scrollIntoView();
  if (table.isUsedByKeyboard) onward.focus({ preventScroll: true });
  const figures = find("#figures", HTMLElement);
  const { source } = figures.dataset;
  if (source) place(figures, (await askPatiently(figures, source)).html);
}

/**
 * Only a player's own mistakes are counted down. A drill goes on.
 * @param {number} count
 * @param {HTMLAnchorElement} onward
 */
function showLeft(count, onward) {
  const left = document.getElementById("left");
  if (!left) return;
  left.textContent = _("{count} left", { count });
  if (count) return;
  onward.textContent = _("All solved");
  onward.href = "/practice";
}
