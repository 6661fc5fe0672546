/** The middle of the felt: the kitty while its top card is up, or the bid to beat; then the trick. */

import { element, spoken } from "../dom.js";
import { back, face } from "./card.js";

/** @import { Seat, TableState, Trick } from "./types.js" */

/** @param {TableState} state */
export function kitty({ upcard, auction }) {
  if (upcard?.fate === "up") return [spoken(upcard.text), back(), back(), face(upcard.card)];
  if (!auction?.open) return [];
  const { title, high, text } = auction;
  const lines = [element("span", {}, title), element("b", {}, high), element("span", {}, text)];
  return [element("p", "high-bid", ...lines)];
}

/**
 * @param {Trick["cards"][number]} play
 * @param {Seat[]} seats
 */
export function playedCard({ seat, card }, seats) {
  const { place, name } = seats[seat];
  return element(
    "div",
    { class: "played", "data-place": place, "data-seat": seat },
    element("span", "player", name),
    face(card),
  );
}

/**
 * Bring the cards in `pile` up to date, leaving alone those that already lie there.
 * @param {HTMLElement} pile
 * @param {Trick | null} trick
 * @param {Seat[]} seats
 */
export function layTrick(pile, trick, seats) {
  const plays = trick?.cards ?? [];
  const lying = [...pile.children];
  const changed = lying.findIndex(
    (slot, index) =>
      slot.querySelector(".card")?.getAttribute("data-card") !== plays[index]?.card.id ||
      slot.getAttribute("data-place") !== seats[plays[index].seat].place,
  );
  for (const stale of changed < 0 ? [] : lying.slice(changed)) stale.remove();
  pile.append(...plays.slice(pile.children.length).map((play) => playedCard(play, seats)));
  for (const [index, slot] of [...pile.children].entries()) {
    slot.classList.toggle("winner", plays[index].seat === trick?.winner);
  }
}
