import { element, redraw, reveal, withCards } from "../dom.js";
import { change, figure } from "./facts.js";

/** @import { TableState } from "./types.js" */

const REMARKS_SHOWN = 3;

/** The panel that ends a deal or a game. The page puts its own buttons into `actions`. */
export class SummaryPanel {
  actions = element("div", "summary-actions");
  #result = element("div", "result");
  #remarks = element("div", "remarks");
  root = element(
    "section",
    { class: "summary", hidden: true, "aria-labelledby": "summary-title" },
    element("div", "summary-card", this.#result, this.actions, this.#remarks),
  );

  /** @param {TableState} state */
  show({ summary, teams }) {
    this.root.hidden = !summary;
    if (!summary) return;
    this.root.dataset.mood = summary.mood;
    this.root.classList.toggle("game-over", summary.game_over);
    redraw(this.#result, [summary, teams], () => [
      element("h2", { id: "summary-title" }, summary.title),
      ...summary.lines.map((line) => element("p", {}, withCards(line))),
      element(
        "div",
        "totals",
        ...teams.map((team, index) =>
          element(
            "div",
            { class: "total", "data-side": team.side },
            element("span", "team-name", team.name),
            element("b", {}, figure(team.score)),
            gain(summary.points[index]),
          ),
        ),
      ),
    ]);
  }

  reveal() {
    reveal(this.#result);
  }

  hide() {
    this.root.hidden = true;
    this.#remarks.replaceChildren();
  }

  /**
   * The panel hides the seats, so what is said meanwhile is shown on it.
   * @param {string} name
   * @param {string} text
   */
  remark(name, text) {
    this.#remarks.append(element("p", "bubble", element("b", {}, `${name}: `), text));
    if (this.#remarks.children.length > REMARKS_SHOWN) this.#remarks.firstChild?.remove();
  }
}

/** @param {number} points */
function gain(points) {
  return points !== 0 && element("span", points < 0 ? "gain loss" : "gain", change(points));
}
