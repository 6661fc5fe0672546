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
/** @import { Occupant, Snapshot, Send } from "./types.js" */

/** A table that has fallen further behind than this jumps ahead without animation. */
const LONGEST_BACKLOG = 8;
const LAST_CARD_MS = { slow: 1400, normal: 900, fast: 450, instant: 250 };

/** A live game on the table component: shows the server's states in order, and sends choices. */
export class Play {
  /** @type {Snapshot[]} */
  #backlog = [];
  /** @type {Snapshot | null} the state on screen, which a choice answers */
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

  /** @param {Snapshot} snapshot */
  async update(snapshot) {
    if (this.#wantsRematch && snapshot.rematch) {
      // Once only, or the Back button would lead straight there again.
      this.#wantsRematch = false;
      location.assign(snapshot.rematch);
    }
    this.#countdown.set(snapshot.deals_in);
    this.#backlog.push(snapshot);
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

  /** @param {Snapshot} snapshot */
  async #show(snapshot) {
    if (!snapshot.table) return;
    // Coming back to a deal that is under way, the cards are simply there.
    const animate = this.#shown ? this.#backlog.length < LONGEST_BACKLOG : !snapshot.table.trump;
    const before = this.#shown;
    this.#shown = snapshot;
    if (animate) cueCards(before, snapshot);
    keepAwake(snapshot.status !== "over");
    clearTimeout(this.#lastCardTimer);
    this.#hint.hidden = !snapshot.can.hints;
    this.#undo.hidden = !snapshot.can.help;
    this.#hint.disabled = !snapshot.can.hint;
    this.#undo.disabled = !snapshot.can.undo;
    this.#talk.hidden = !snapshot.can.talk;
    this.table.pace = snapshot.pace;
    this.table.people = snapshot.seats.map(person);
    const waitingFor = snapshot.seats.filter(holdsUpNextDeal).map((seat) => seat.name);
    const ready = snapshot.you !== null && snapshot.seats[snapshot.you].ready;
    const { status, you, can, rematch, review } = snapshot;
    const drawnFrom = [status, you, ready && waitingFor, can.rematch, rematch, review];
    redraw(this.table.summaryActions, drawnFrom, () => [
      ...this.#summaryActions(snapshot, waitingFor),
      this.#countdown.root,
    ]);
    const state = snapshot.can.act ? snapshot.table : { ...snapshot.table, picks: [], choices: [] };
    const shown = this.table.set(state, { animate });
    this.#frame.dataset.step = `${snapshot.step}`;
    await shown;
    cueTurn(before, snapshot);
    this.#playLastCard(snapshot);
  }

  /** @param {Snapshot} snapshot */
  #playLastCard({ table, you, can, pace }) {
    if (!table || you === null || !can.act || !prefers("auto-last")) return;
    // Everybody can see that one card is left, so the timing tells nothing.
    if (table.phase !== "play" || table.seats[you].count !== 1) return;
    const { action } = table.picks[0];
    const play = () => this.#answer({ type: "act", action });
    this.#lastCardTimer = setTimeout(play, LAST_CARD_MS[pace]);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {string[]} waitingFor
   */
  #summaryActions(snapshot, waitingFor) {
    const check = button("button", showFairness, icon("shield"), _("Fair deal"));
    const link = { class: "button", href: snapshot.review };
    const review = snapshot.review && element("a", link, icon("chart"), _("Review"));
    if (snapshot.result) {
      const result = { class: "button primary", href: snapshot.result };
      return [element("a", result, _("See my result")), review];
    }
    if (snapshot.status === "over") {
      const home = element("a", { class: "button", href: "/" }, _("New game"));
      return [this.#rematchButton(snapshot), review, home, check];
    }
    if (snapshot.you === null) return [review, check];
    if (snapshot.seats[snapshot.you].ready) {
      const names = new Intl.ListFormat(document.documentElement.lang).format(waitingFor);
      return [names && element("p", "quiet", _("Waiting for {name}", { name: names })), check];
    }
    const next = button("button primary", () => this.#answer({ type: "ready" }), _("Next deal"));
    return [next, review, check];
  }

  /** @param {Snapshot} snapshot */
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
