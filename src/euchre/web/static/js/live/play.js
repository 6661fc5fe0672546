import { button, element, icon, redraw } from "../dom.js";
import { _ } from "../language.js";
import { keepAwake } from "../phone/screen.js";
import { prefers } from "../preferences.js";
import { Table, tool } from "../table/table.js";
import { Countdown } from "./countdown.js";
import { cueCards, cueTurn } from "./cues.js";
import { showFairness } from "./fairness.js";
import { showRanking } from "./ranking.js";
import { showPhrases } from "./talk.js";

/** @import { Advice, Person } from "../table/types.js" */
/** @import { Occupant, Room, Send } from "./types.js" */

/** A table that has fallen further behind than this jumps ahead without animation. */
const LONGEST_BACKLOG = 8;
const LAST_CARD_MS = { slow: 1400, normal: 900, fast: 450, instant: 250 };

/** A live game on the table component: shows the server's states in order, and sends choices. */
export class Play {
  /** @type {Room[]} */
  #backlog = [];
  /** @type {Room | null} the state on screen, which a choice answers */
  #shown = null;
  #showing = false;
  #lastCardTimer = 0;
  #wantsRematch = false;
  #hint = tool("hint", _("Hint"), () => this.#answer({ type: "hint" }));
  #undo = tool("undo", _("Undo"), () => this.#answer({ type: "undo" }));
  #talk = tool("talk", _("Talk"), () => showPhrases(this.#send));
  #countdown = new Countdown();
  #frame;
  #send;

  /**
   * @param {HTMLElement} frame
   * @param {Send} send
   */
  constructor(frame, send) {
    this.#frame = frame;
    this.#send = send;
    this.table = new Table(frame, {
      onAction: (action) => this.#answer({ type: "act", action }),
      onTrump: showRanking,
      follows: true,
    });
    const menu = tool("menu", _("Menu"), () => {});
    menu.dataset.open = "menu";
    this.table.tools.prepend(menu);
    this.table.tools.append(this.#undo, this.#hint, this.#talk);
  }

  /** @param {Room} room */
  async update(room) {
    if (this.#wantsRematch && room.rematch) {
      // Once only, or the Back button would lead straight there again.
      this.#wantsRematch = false;
      location.assign(room.rematch);
    }
    this.#countdown.set(room.deals_in);
    this.#backlog.push(room);
    if (this.#showing) return;
    this.#showing = true;
    try {
      for (let next = this.#backlog.shift(); next; next = this.#backlog.shift()) {
        await this.#show(next);
      }
    } finally {
      this.#showing = false;
    }
  }

  /**
   * @param {number} step
   * @param {Advice} advice
   */
  advise(step, advice) {
    if (step === this.#shown?.step) this.table.advise(advice);
  }

  /** @param {import("./types.js").Request} request */
  #answer(request) {
    this.#send({ ...request, step: this.#shown?.step });
  }

  /** @param {Room} room */
  async #show(room) {
    if (!room.table) return;
    // Coming back to a deal that is under way, the cards are simply there.
    const animate = this.#shown ? this.#backlog.length < LONGEST_BACKLOG : !room.table.trump;
    const before = this.#shown;
    this.#shown = room;
    if (animate) cueCards(before, room);
    keepAwake(room.status !== "over");
    clearTimeout(this.#lastCardTimer);
    this.#hint.hidden = !room.can.hints;
    this.#undo.hidden = !room.can.help;
    this.#hint.disabled = !room.can.hint;
    this.#undo.disabled = !room.can.undo;
    this.#talk.hidden = !room.can.talk;
    this.table.pace = room.pace;
    this.table.people = room.seats.map(person);
    const waitingFor = room.seats.filter(holdsUpNextDeal).map((seat) => seat.name);
    const ready = room.you !== null && room.seats[room.you].ready;
    const { status, you, can, rematch, review } = room;
    const drawnFrom = [status, you, ready && waitingFor, can.rematch, rematch, review];
    redraw(this.table.summaryActions, drawnFrom, () => [
      ...this.#summaryActions(room, waitingFor),
      this.#countdown.root,
    ]);
    const state = room.can.act ? room.table : { ...room.table, picks: [], choices: [] };
    const shown = this.table.set(state, { animate });
    this.#frame.dataset.step = `${room.step}`;
    await shown;
    cueTurn(before, room);
    this.#playLastCard(room);
  }

  /** @param {Room} room */
  #playLastCard({ table, you, can, pace }) {
    if (!table || you === null || !can.act || !prefers("auto-last")) return;
    // Everybody can see that one card is left, so the timing tells nothing.
    if (table.phase !== "play" || table.seats[you].count !== 1) return;
    const { action } = table.picks[0];
    const play = () => this.#answer({ type: "act", action });
    this.#lastCardTimer = setTimeout(play, LAST_CARD_MS[pace]);
  }

  /**
   * @param {Room} room
   * @param {string[]} waitingFor
   */
  #summaryActions(room, waitingFor) {
    const check = button("button", showFairness, icon("shield"), _("Fair deal"));
    const link = { class: "button", href: room.review };
    const review = room.review && element("a", link, icon("chart"), _("Review"));
    if (room.result) {
      const result = { class: "button primary", href: room.result };
      return [element("a", result, _("See my result")), review];
    }
    if (room.status === "over") {
      const home = element("a", { class: "button", href: "/" }, _("New game"));
      return [this.#rematchButton(room), review, home, check];
    }
    if (room.you === null) return [review, check];
    if (room.seats[room.you].ready) {
      const names = new Intl.ListFormat(document.documentElement.lang).format(waitingFor);
      return [names && element("p", "quiet", _("Waiting for {name}", { name: names })), check];
    }
    const next = button("button primary", () => this.#answer({ type: "ready" }), _("Next deal"));
    return [next, review, check];
  }

  /** @param {Room} room */
  #rematchButton({ rematch, can }) {
    if (rematch) {
      return element("a", { class: "button primary", href: rematch }, _("Join the rematch"));
    }
    const ask = () => {
      this.#wantsRematch = true;
      this.#send({ type: "rematch" });
    };
    return can.rematch && button("button primary", ask, _("Rematch"));
  }
}

/** @param {Occupant} seat */
function holdsUpNextDeal(seat) {
  return seat.kind === "human" && seat.present && !seat.covered && !seat.ready;
}

/**
 * @param {Occupant} seat
 * @returns {Person}
 */
function person({ kind, present, covered }) {
  const away = kind === "human" && (covered || !present);
  return { bot: kind !== "human" || covered, note: away ? _("Away") : undefined };
}
