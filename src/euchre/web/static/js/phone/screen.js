/** Keeps the screen awake while a game is being played. Browsers allow it only over HTTPS. */

/** A game that has stood still this long has been left, and should not drain the battery. */
const IDLE_MS = 10 * 60 * 1000;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;
let timer = 0;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  clearTimeout(timer);
  if (wanted) timer = setTimeout(() => keepAwake(false), IDLE_MS);
  settle();
}

function settle() {
  if (isWanted && !document.hidden) {
    // It is refused on a low battery, and the game goes on without it.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser takes the lock back whenever the page is hidden.
document.addEventListener("visibilitychange", settle);
