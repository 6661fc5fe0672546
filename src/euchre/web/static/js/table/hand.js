import { button, element, redraw } from "../dom.js";
import { _ } from "../language.js";
import { back, face, spread } from "./card.js";

/** @import { Card, Pick, Seat, TableState } from "./types.js" */

/** A second touch this soon after the first is a shaking finger, not a decision. */
const BOUNCE_MS = 200;

/**
 * The cards at the bottom. A first tap lifts a card and a second one plays it.
 *
 * @typedef {object} HandListener
 * @property {(action: string) => void} chosen
 * @property {(pick: Pick | undefined) => void} lifted what the lifted cards would do, if anything
 * @property {(why: string) => void} refused
 */
export class Hand {
  root = element("div", { class: "hand", role: "group", "aria-label": _("Cards in hand") });
  /** @type {Pick[]} */
  #picks = [];
  /** @type {string[]} */
  #lifted = [];
  /** @type {{id: string, at: number} | null} the card that a tap, and not a hint, has lifted */
  #tap = null;
  #listener;

  /** @param {HandListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Seat} seat
   * @param {Pick[]} picks
   * @param {string[]} received the cards to mark as new
   */
  draw(seat, picks, received) {
    this.#picks = picks;
    this.root.classList.toggle("picking", picks.length > 0);
    this.root.classList.toggle("out", seat.out);
    const focused = this.#buttons().find((held) => held === document.activeElement)?.dataset.held;
    redraw(this.root, [seat.cards ?? seat.count, picks, received], () => {
      this.#lifted = [];
      this.#tap = null;
      if (seat.cards)
        return seat.cards.map((card) => this.#button(card, received.includes(card.id)));
      return Array.from({ length: seat.count }, () => element("span", "held", back()));
    });
    spread(this.root);
    this.#buttons()
      .find((held) => held.dataset.held === focused)
      ?.focus();
    this.#showLifted();
  }

  /** @param {string[]} ids */
  lift(ids) {
    this.#lifted = ids;
    this.#tap = null;
    this.#showLifted();
  }

  /**
   * @param {Card} card
   * @param {boolean} isNew
   */
  #button(card, isNew) {
    const legal = this.#isLegal(card);
    const held = button(
      { class: legal ? "held legal" : "held", "data-held": card.id, "data-repeats": card.id },
      (event) => this.#tapped(card, held, event),
      face(card),
      isNew && element("span", "new", _("New")),
    );
    // Not `disabled`: the card can still be reached, read and asked why.
    if (!legal) held.setAttribute("aria-description", card.why ?? "");
    const label = legal || !this.#picks.length ? card.label : unplayable(card);
    held.setAttribute("aria-label", isNew ? _("New: {card}", { card: label }) : label);
    return held;
  }

  /** @param {Card} card */
  #isLegal(card) {
    return this.#picks.some((pick) => pick.cards.includes(card.id));
  }

  /**
   * @param {Card} card
   * @param {HTMLElement} held
   * @param {MouseEvent} event
   */
  #tapped(card, held, event) {
    if (!this.#isLegal(card)) {
      this.lift([]);
      if (card.why) this.#listener.refused(card.why);
      held.classList.add("refused");
      setTimeout(() => held.classList.remove("refused"), 400);
      return;
    }
    const wanted = this.#picks[0].cards.length;
    if (wanted > 1) {
      const wasLifted = this.#lifted.includes(card.id);
      const others = this.#lifted.filter((id) => id !== card.id);
      this.lift(wasLifted ? others : [...others, card.id].slice(-wanted));
      return;
    }
    // A key press is never a slip: moving the focus to the card was the first step.
    const byKey = event.detail === 0;
    const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
    const first = this.#tap?.id === card.id ? this.#tap : null;
    const isSecond = first && (byMouse || event.timeStamp - first.at > BOUNCE_MS);
    this.lift([card.id]);
    this.#tap = first ?? { id: card.id, at: event.timeStamp };
    const pick = this.#liftedPick();
    if (pick && (byKey || isSecond)) this.#listener.chosen(pick.action);
  }

  #liftedPick() {
    return this.#picks.find((pick) => pick.cards.every((id) => this.#lifted.includes(id)));
  }

  #showLifted() {
    for (const held of this.#buttons()) {
      const lifted = this.#lifted.includes(held.dataset.held ?? "");
      held.classList.toggle("lifted", lifted);
      if (lifted) held.setAttribute("aria-pressed", "true");
      else held.removeAttribute("aria-pressed");
    }
    this.#listener.lifted(this.#liftedPick());
  }

  #buttons() {
    return [...this.root.querySelectorAll("button")];
  }
}

/** @param {Card} card */
function unplayable(card) {
  return _("{card}, not allowed now", { card: card.label });
}

/**
 * The cards that have come into the nearest hand since it was dealt. They count as new until the
 * first card is played from it.
 * @param {TableState | null} before
 * @param {TableState} state
 * @param {string[]} earlier those that were new before
 */
export function cardsReceived(before, state, earlier) {
  const [had, has] = [before, state].map((each) => each?.seats.find(isNearest)?.cards);
  if (!before || !had || !has || before.deal !== state.deal) return [];
  const hasPlayed =
    state.last_trick || state.trick.cards.some((play) => isNearest(state.seats[play.seat]));
  if (hasPlayed || state.log.length < before.log.length) return [];
  const ids = has.map((card) => card.id);
  const received = ids.filter((id) => earlier.includes(id) || !had.some((card) => card.id === id));
  // With no card in common, this is another hand.
  return received.length < ids.length ? received : [];
}

/** @param {Seat} seat */
function isNearest(seat) {
  return seat.place === "bottom";
}
