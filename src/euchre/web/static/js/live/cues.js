/** What a player hears and feels of a live game. */

import { cards, chime } from "../phone/sounds.js";
import { prefers } from "../preferences.js";

/** @import { Room } from "./types.js" */

const VIBRATION_MS = 60;
const CARDS_HEARD_DEALT = 8;

/**
 * As a state begins to be shown.
 * @param {Room | null} before
 * @param {Room} room
 */
export function cueCards(before, { table }) {
  const earlier = before?.table;
  if (!table || !earlier || document.hidden) return;
  if (table.deal !== earlier.deal) cards(CARDS_HEARD_DEALT);
  else if (table.log.length > earlier.log.length && table.trick.cards.length) cards(1);
}

/**
 * Once it has come to rest. A player whose turn simply goes on needs no telling.
 * @param {Room | null} before
 * @param {Room} room
 */
export function cueTurn(before, room) {
  if (!room.can.act || before?.can.act) return;
  chime();
  if (prefers("vibration") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(VIBRATION_MS);
  }
}
