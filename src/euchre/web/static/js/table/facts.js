/** What is always in sight: the score, the tricks, trump, the upcard or the bid, and the rules. */

import { element, icon, spoken } from "../dom.js";
import { _ } from "../language.js";
import { face } from "./card.js";

/** @import { TableState, Team } from "./types.js" */

const TRICKS_A_DEAL = 5;

/**
 * A score, with a true minus sign.
 * @param {number} points
 */
export function figure(points) {
  return `${points}`.replace("-", "−");
}

/**
 * What a deal did to a score.
 * @param {number} points
 */
export function change(points) {
  return points > 0 ? `+${points}` : figure(points);
}

/**
 * @param {Team} team
 * @param {number} tricksToPlay
 */
function teamScore(team, tricksToPlay) {
  const pips = Array.from({ length: tricksToPlay }, (_unused, index) =>
    element("i", index < team.tricks ? "pip full" : "pip"),
  );
  const tricks = _("Tricks: {count}", { count: team.tricks });
  return element(
    "div",
    { class: "team", "data-side": team.side },
    element("span", "team-name", team.name),
    element("b", "score", figure(team.score)),
    element("span", { class: "pips", role: "img", "aria-label": tricks, title: tricks }, ...pips),
  );
}

/** @param {TableState} state */
export function scoreboard({ teams, goal, tricks_a_deal = TRICKS_A_DEAL }) {
  return [...teams.map((team) => teamScore(team, tricks_a_deal)), element("span", "goal", goal)];
}

/**
 * @param {TableState} state
 * @param {boolean} leadsToRanking
 */
export function trumpFact({ trump }, leadsToRanking) {
  return [
    element("span", trump ? "disc" : "disc empty", trump ? icon(trump.suit) : "?"),
    element(
      "span",
      "fact-text",
      trump && element("small", {}, _("Trump")),
      element("b", {}, trump?.name ?? _("Trump")),
      element("span", {}, trump?.text ?? _("not called")),
    ),
    leadsToRanking && icon("info"),
    leadsToRanking && spoken(_("How the cards rank")),
  ];
}

/** @param {TableState} state */
export function upcardFact({ upcard, auction }) {
  if (auction && !auction.open && auction.tricks) {
    const words = [element("b", {}, auction.title), element("span", {}, auction.text)];
    return [element("span", "disc", `${auction.tricks}`), element("span", "fact-text", ...words)];
  }
  if (!upcard || upcard.fate === "up") return [];
  return [
    face(upcard.card),
    element("span", "fact-text", element("b", {}, _("Upcard")), element("span", {}, upcard.text)),
  ];
}

/** @param {TableState} state */
export function rulesFact({ rules }) {
  const names = rules.map((rule) => rule.name).join(" · ");
  return [icon("rules"), spoken(_("Rules in force")), element("span", "names", names)];
}
