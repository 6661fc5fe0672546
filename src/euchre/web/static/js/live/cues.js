/** What a player hears and feels of a live game. */

import { cards, chime } from "../phone/sounds.js";
import { prefers } from "../preferences.js";

/** @import { Snapshot } from "./types.js" */

const VIBRATION_MS = 60;
const CARDS_HEARD_DEALT = 8;

/**
 * As a state begins to be shown.
 * @param {Snapshot | null} before
 * @param {Snapshot} snapshot
 */
export function cueCards(before, { table }) {
  const earlier = before?.table;
  if (!table || !earlier || document.hidden) return;
  if (table.deal !== earlier.deal) cards(CARDS_HEARD_DEALT);
  else if (table.log.length > earlier.log.length && table.trick.cards.length) cards(1);
}

/**
 * Once it has come to rest. A player whose turn simply goes on needs no telling.
 * @param {Snapshot | null} before
 * @param {Snapshot} snapshot
 */
export function cueTurn(before, snapshot) {
  if (!snapshot.can.act || before?.can.act) return;
  chime();
  if (prefers("vibration") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(VIBRATION_MS);
  }
}
