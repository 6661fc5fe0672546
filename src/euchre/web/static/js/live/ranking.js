/** How the cards rank under this trump, or under any other. */

import { showDialog } from "../dialog.js";
import { element, fill, icon, spoken } from "../dom.js";
import { _ } from "../language.js";
import { face } from "../table/card.js";

/**
 * @import { Card, TableState } from "../table/types.js"
 * @typedef {{suit: string, name: string, rows: {name: string, cards: Card[]}[]}} Ranking
 */

/** @param {TableState} state */
export async function showRanking({ trump, upcard }) {
  const body = element("div", "stack");
  const rules = element(
    "a",
    { class: "button", href: "/rules" },
    icon("rules"),
    _("All the rules"),
  );
  showDialog(_("How the cards rank"), body, rules);
  /** @type {Ranking[] | null} */
  const rankings = await fetch(`${location.pathname}/ranking`)
    .then((answer) => (answer.ok ? answer.json() : null))
    .catch(() => null);
  if (!rankings) return fill(body, element("p", "problem", _("The server cannot be reached.")));

  // Before the call, the suit on offer is the one to think about.
  const suit = trump?.suit ?? upcard?.card.id[1];
  const first = rankings.find((ranking) => ranking.suit === suit) ?? rankings[0];
  const rows = element("div", "stack", ...rowsOf(first));
  const trumps = rankings.map((ranking) => {
    const radio = element("input", { type: "radio", name: "ranking", checked: ranking === first });
    radio.addEventListener("change", () => fill(rows, ...rowsOf(ranking)));
    return element(
      "label",
      { title: ranking.name },
      radio,
      icon(ranking.suit),
      spoken(ranking.name),
    );
  });
  const choice = element(
    "div",
    { class: "segments trumps", role: "radiogroup", "aria-label": _("Trump") },
    ...trumps,
  );
  fill(body, choice, element("p", "quiet", _("In each suit, the best card comes first.")), rows);
}

/** @param {Ranking} ranking */
function rowsOf({ rows }) {
  return rows.map(({ name, cards }) => {
    const items = cards.map((card) => element("li", {}, face(card)));
    return element("div", {}, element("b", {}, name), element("ol", "ranking", ...items));
  });
}
