/** Which cards fly where, from the difference between two states. */

import { cardsIn, dealOut, flyIn, gather, spotOf } from "./motion.js";

/** @import { Board } from "./board.js" */
/** @import { Spot } from "./motion.js" */
/** @import { Seat, TableState } from "./types.js" */

/** Where a face can lie. The reminder of the upcard is only a picture of it, so it is left out. */
const FACES = ":is(.hand, .fan, .pile, .kitty) [data-card]";
const SMALL_CARD_PX = 28;

/**
 * @param {Board} board
 * @returns {Map<string | undefined, Spot>}
 */
export function whereFacesLie(board) {
  return new Map(cardsIn(board.root, FACES).map((card) => [card.dataset.card, spotOf(card)]));
}

/**
 * @param {Board} board
 * @param {Seat} seat
 */
function holder(board, seat) {
  return seat.place === "bottom" ? board.hand.root : board.seats[seat.place].fan;
}

/**
 * @param {Board} board
 * @param {Seat} seat
 */
function spotOfSeat(board, seat) {
  // Not every arrangement shows the hidden cards.
  const place = holder(board, seat);
  return spotOf(place.offsetParent ? place : board.seats[seat.place].plate, SMALL_CARD_PX);
}

/**
 * Round the table twice, three cards and then the rest, and the kitty last.
 * @param {Board} board
 * @param {TableState} state
 * @param {number} duration
 */
export function animateDeal(board, { seats }, duration) {
  const dealer = seats.findIndex((seat) => seat.dealer);
  const order = [...seats.slice(dealer + 1), ...seats.slice(0, dealer + 1)];
  const hands = order.map((seat) => cardsIn(holder(board, seat)));
  const cards = [
    ...hands.flatMap((hand) => hand.slice(0, 3)),
    ...hands.flatMap((hand) => hand.slice(3)),
    ...cardsIn(board.kitty),
  ];
  dealOut(cards, spotOfSeat(board, seats[dealer]), duration);
}

/**
 * @param {Board} board
 * @param {TableState} state
 * @param {Map<string | undefined, Spot>} before
 * @param {number} duration
 */
export function animateMoves(board, state, before, duration) {
  for (const card of cardsIn(board.root, FACES)) {
    const play = state.trick.cards.find((each) => each.card.id === card.dataset.card);
    const from =
      before.get(card.dataset.card) ?? (play && spotOfSeat(board, state.seats[play.seat]));
    if (from) flyIn(card, from, duration);
  }
}

/**
 * The upcard leaves the kitty: its picture goes to the corner, and a taken card to the dealer.
 * @param {Board} board
 * @param {TableState} state
 * @param {Spot} from
 * @param {number} duration
 */
export function animateUpcard(board, state, from, duration) {
  for (const picture of cardsIn(board.upcard)) flyIn(picture, from, duration);
  const dealer = state.seats.find((seat) => seat.dealer);
  if (state.upcard?.fate !== "taken" || !dealer || dealer.cards) return;
  const taken = cardsIn(holder(board, dealer)).at(-1);
  if (taken) flyIn(taken, from, duration);
}

/**
 * @param {Board} board
 * @param {Seat} winner
 * @param {number} duration
 */
export function animateGathering(board, winner, duration) {
  const to = spotOf(board.seats[winner.place].plate, SMALL_CARD_PX);
  gather(cardsIn(board.pile), to, duration);
}
