import { prefersStillness } from "../preferences.js";
import { Board } from "./board.js";
import {
  animateDeal,
  animateGathering,
  animateMoves,
  animateUpcard,
  whereFacesLie,
} from "./choreography.js";
import { Keyboard } from "./keyboard.js";
import { pause } from "./motion.js";

/** @import { Advice, Person, TableState } from "./types.js" */

export { tool } from "./board.js";

/**
 * Milliseconds, chosen to fit into the server's waits at each pace.
 * @type {Record<string, typeof AT_ONCE>}
 */
const TIMINGS = {
  slow: { deal: 1500, move: 420, between: 1000, read: 2200 },
  normal: { deal: 1200, move: 320, between: 550, read: 1400 },
  fast: { deal: 800, move: 220, between: 250, read: 750 },
  instant: { deal: 400, move: 130, between: 100, read: 450 },
};
const AT_ONCE = { deal: 0, move: 0, between: 0, read: 0 };

/**
 * A Euchre table. It knows no rules and no server: it draws the state that it is given,
 * animates the difference from the one before, and reports what the player chooses.
 */
export class Table {
  pace = "normal";
  /** @type {Person[]} by seat; drawn with the next state */
  people = [];
  #board;
  #keyboard;
  #onAction;
  #gathersTricks;
  #follows;
  /** The finished trick that has left the felt. */
  #gathered = "";
  #reading = new AbortController();
  #outdated = false;
  #queue = Promise.resolve();

  /**
   * @param {HTMLElement} frame the table fills it, so it needs a height
   * @param {object} [options]
   * @param {(action: string) => void} [options.onAction]
   * @param {boolean} [options.gathersTricks] if false, a trick stays until the next state
   * @param {(state: TableState) => void} [options.onTrump] when the trump's box is tapped
   * @param {boolean} [options.follows] scroll to each question and result that is out of sight
   */
  constructor(frame, { onAction = () => {}, gathersTricks = true, onTrump, follows = false } = {}) {
    this.#follows = follows;
    this.#board = new Board((action) => this.#choose(action), onTrump);
    this.#keyboard = new Keyboard(this.#board.root, () => this.#board.dock.clearNotice());
    this.#onAction = onAction;
    this.#gathersTricks = gathersTricks;
    frame.classList.add("table-frame");
    frame.replaceChildren(this.#board.root);
  }

  /** The toolbar, for the page's own `tool`s. */
  get tools() {
    return this.#board.tools;
  }

  /** Whether the player last used a key or a screen reader, and so wants the focus moved. */
  get isUsedByKeyboard() {
    return this.#keyboard.inUse;
  }

  /** The foot of the summary, for the page's own buttons and links. */
  get summaryActions() {
    return this.#board.summary.actions;
  }

  /**
   * Show a state, after any that are still being shown.
   * @param {TableState} state
   * @param {{animate?: boolean}} [options]
   * @returns {Promise<void>} settles when the cards have come to rest
   */
  set(state, { animate = true } = {}) {
    const shown = this.#queue.then(() => this.#show(state, animate));
    this.#queue = shown.catch(() => {});
    return shown;
  }

  /**
   * Show states one after another, with the pauses that players would make.
   * @param {TableState[]} states
   */
  async playThrough(states) {
    for (const state of states) {
      await this.set(state);
      const { between, read } = this.#timing(true);
      await pause(state.trick.winner === null || this.#gathersTricks ? between : read);
    }
  }

  /**
   * Point at an action, and say why, until the position changes.
   * @param {Advice} advice
   */
  advise(advice) {
    const pick = this.#board.state?.picks.find((each) => each.action === advice.action);
    this.#board.hand.lift(pick?.cards ?? []);
    this.#board.dock.advise(advice);
    this.#keyboard.enterAdvice();
  }

  /**
   * Show a sentence above the hand for a few seconds.
   * @param {string} text
   */
  tell(text) {
    this.#board.dock.tell(text);
  }

  /**
   * Show a speech bubble at a seat.
   * @param {number} seat
   * @param {string} text
   */
  say(seat, text) {
    const speaker = this.#board.state?.seats[seat];
    if (!speaker) return;
    if (this.#board.summary.root.hidden) this.#board.seats[speaker.place].say(text);
    if (this.#board.state?.summary) this.#board.summary.remark(speaker.name, text);
    this.#board.log.add(`${speaker.name}: ${text}`);
  }

  /** @param {string} action */
  #choose(action) {
    if (this.#outdated) return;
    // Whoever leads has seen enough of the last trick.
    this.#reading.abort();
    this.#onAction(action);
  }

  /**
   * @param {TableState} state
   * @param {boolean} animate
   */
  async #show(state, animate) {
    const board = this.#board;
    const before = board.state;
    const timing = this.#timing(animate);
    const moved = positionOf(state) !== (before && positionOf(before));
    const newDeal = state.deal !== before?.deal;

    if (before && !newDeal && state.log.length > before.log.length) {
      this.#outdated = true;
      await this.#gather(before, timing.move);
      this.#outdated = false;
    }
    if (moved) {
      this.#gathered = "";
      board.dock.clearNotice();
      board.sumUp(null);
    }
    const spots = moved && timing.move ? whereFacesLie(board) : null;
    board.draw(state, this.people, this.#gathered === positionOf(state));
    const dealing = Boolean(spots) && newDeal && state.phase === "bidding";
    board.dock.holdBack(dealing);
    this.#reading = new AbortController();
    if (moved && state.deciding && !dealing) this.#ask();

    if (dealing) {
      animateDeal(board, state, timing.deal);
      await pause(timing.deal, this.#reading.signal);
      board.dock.holdBack(false);
      if (state.deciding) this.#ask();
    } else if (spots && before) {
      animateMoves(board, state, spots, timing.move);
      const upcard = state.upcard && spots.get(state.upcard.card.id);
      if (upcard && before.upcard?.fate === "up") animateUpcard(board, state, upcard, timing.move);
      await pause(timing.move);
    }
    if (moved && (this.#gathersTricks || state.summary) && state.trick.winner !== null) {
      await pause(timing.read, this.#reading.signal);
      await this.#gather(state, timing.move);
    }
    board.sumUp(state);
    if (!moved || !state.summary) return;
    if (this.#follows) board.summary.reveal();
    this.#keyboard.offerFocus();
  }

  #ask() {
    if (this.#follows) this.#board.dock.revealQuestion();
    this.#keyboard.offerFocus();
  }

  /**
   * Push a finished trick to its winner, if one is lying there.
   * @param {TableState} state
   * @param {number} duration
   */
  async #gather(state, duration) {
    const { winner } = state.trick;
    if (winner === null || this.#gathered === positionOf(state)) return;
    if (duration) animateGathering(this.#board, state.seats[winner], duration);
    await pause(duration);
    this.#gathered = positionOf(state);
    this.#board.pile.replaceChildren();
  }

  /** @param {boolean} animate */
  #timing(animate) {
    if (!animate || document.hidden) return AT_ONCE;
    const timing = TIMINGS[this.pace] ?? TIMINGS.normal;
    // Without motion, a finished trick still needs its time to be read.
    return prefersStillness() ? { ...timing, deal: 0, move: 0 } : timing;
  }
}

/**
 * Equal for two states that differ only in names and the like.
 * @param {TableState} state
 */
function positionOf(state) {
  return `${state.deal}/${state.log.length}/${state.seats.findIndex((seat) => seat.turn)}`;
}
