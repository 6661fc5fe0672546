/** What a player can look up during play. */

import { showDialog } from "../dialog.js";
import { element } from "../dom.js";
import { _ } from "../language.js";
import { layTrick } from "./centre.js";
import { change, figure } from "./facts.js";

/** @import { TableState } from "./types.js" */

/** @param {TableState} state */
export function showLastTrick({ last_trick, seats, log }) {
  const pile = element("div", "trick-row");
  layTrick(pile, last_trick, seats);
  showDialog(
    _("Last trick"),
    pile,
    element("p", "centred", last_trick?.text ?? _("No trick has been played in this deal yet.")),
    element(
      "details",
      {},
      element("summary", {}, _("This deal so far")),
      element("ol", "story", ...log.map((line) => element("li", {}, line))),
    ),
  );
}

/** @param {TableState} state */
export function showScoreSheet({ sheet, teams, goal }) {
  const headings = [_("Deal"), ...teams.map((team) => team.name)];
  const rows = sheet.map(({ text, dealt, points, totals }, index) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, `${index + 1}. ${text}`, element("span", "quiet", dealt)),
      ...totals.map((total, team) =>
        element(
          "td",
          points[team] ? "scored" : "",
          points[team] !== 0 &&
            element("small", points[team] < 0 ? "loss" : "", change(points[team])),
          ` ${figure(total)}`,
        ),
      ),
    ),
  );
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  const table = element(
    "table",
    "sheet",
    element("thead", {}, head),
    element("tbody", {}, ...rows),
  );
  showDialog(
    _("Score sheet"),
    rows.length
      ? element("div", "score-sheet", table)
      : element("p", "centred", _("No deal has been finished yet.")),
    element("p", "centred quiet", goal),
  );
}

/** @param {TableState} state */
export function showRules({ rules }) {
  const entries = rules.flatMap(({ name, text }) => [
    element("dt", {}, name),
    element("dd", {}, text),
  ]);
  showDialog(_("Rules in force"), element("dl", "rule-list", ...entries));
}
