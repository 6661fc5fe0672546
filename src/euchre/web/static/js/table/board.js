import { button, element, icon, redraw } from "../dom.js";
import { _ } from "../language.js";
import { preloadedFaces } from "./card.js";
import { kitty, layTrick } from "./centre.js";
import { showLastTrick, showRules, showScoreSheet } from "./dialogs.js";
import { Dock } from "./dock.js";
import { rulesFact, scoreboard, trumpFact, upcardFact } from "./facts.js";
import { cardsReceived, Hand } from "./hand.js";
import { Log } from "./log.js";
import { SeatBox } from "./seat.js";
import { SummaryPanel } from "./summary.js";

/** @import { Person, TableState } from "./types.js" */

/**
 * A button for the table's toolbar.
 * @param {string} name of its icon
 * @param {string} label
 * @param {() => void} onClick
 */
export function tool(name, label, onClick) {
  const attributes = { class: "tool", "data-tool": name };
  return button(attributes, onClick, icon(name), element("span", {}, label));
}

/** The table's elements, and how a state is drawn on them at once. `Table` adds time. */
export class Board {
  seats = {
    left: new SeatBox("left"),
    "upper-left": new SeatBox("upper-left"),
    top: new SeatBox("top"),
    "upper-right": new SeatBox("upper-right"),
    right: new SeatBox("right"),
    bottom: new SeatBox("bottom"),
  };
  kitty = element("div", "kitty");
  pile = element("div", "pile");
  upcard = element("div", "fact upcard-fact");
  log = new Log();
  summary = new SummaryPanel();
  tools = element("div", "tools");
  #scoreboard = element("div", { class: "scoreboard", role: "group", "aria-label": _("Score") });
  #trump;
  #felt = element("div", "felt");
  #centre = element("div", "centre", element("div", "middle", this.kitty, this.pile));
  #rules = button("rules-fact", () => this.#lookUp(showRules));
  /** @type {string[]} */
  #received = [];
  /** @type {TableState | null} */
  state = null;

  /**
   * @param {(action: string) => void} choose
   * @param {(state: TableState) => void} [onTrump] makes the trump's box a button
   */
  constructor(choose, onTrump) {
    const { bottom } = this.seats;
    this.#trump = onTrump
      ? button("fact trump-fact", () => this.#lookUp(onTrump))
      : element("div", "fact trump-fact");
    this.dock = new Dock(bottom.root, choose);
    this.hand = new Hand({
      chosen: choose,
      lifted: (pick) => this.dock.offer(pick),
      refused: (why) => this.dock.tell(why),
    });
    this.tools.append(
      tool("trick", _("Last trick"), () => this.#lookUp(showLastTrick)),
      tool("sheet", _("Score"), () => this.#lookUp(showScoreSheet)),
    );
    this.root = element(
      "div",
      "table",
      element(
        "div",
        "facts",
        this.#scoreboard,
        this.#rules,
        this.#trump,
        this.upcard,
        this.log.root,
      ),
      this.#felt,
      this.dock.root,
      this.hand.root,
      this.summary.root,
      this.tools,
      preloadedFaces(),
    );
  }

  /**
   * Everything but the summary, which waits for the last trick to be seen.
   * @param {TableState} state
   * @param {Person[]} people
   * @param {boolean} trickGathered
   */
  draw(state, people, trickGathered) {
    this.#received = cardsReceived(this.state, state, this.#received);
    this.state = state;
    this.root.dataset.phase = state.phase;
    this.root.dataset.upcard = state.upcard?.fate ?? "none";
    this.root.dataset.seats = `${state.seats.length}`;
    this.#seatOthers(state);
    this.root.classList.toggle("open-hands", state.seats.filter((seat) => seat.cards).length > 1);
    redraw(this.#scoreboard, [state.teams, state.goal], () => scoreboard(state));
    redraw(this.#rules, state.rules, () => rulesFact(state));
    redraw(this.#trump, state.trump, () => trumpFact(state, this.#trump.matches("button")));
    redraw(this.upcard, [state.upcard, state.auction], () => upcardFact(state));
    redraw(this.kitty, [state.upcard, state.auction], () => kitty(state));
    layTrick(this.pile, trickGathered ? null : state.trick, state.seats);
    for (const seat of state.seats) {
      this.seats[seat.place].draw(seat, state, people[seat.seat] ?? {});
      if (seat.place === "bottom") this.hand.draw(seat, state.picks, this.#received);
    }
    this.dock.draw(state);
    this.log.draw(state.log, state.deciding ? state.prompt : "");
  }

  /**
   * Show the state's summary, or with null put it away.
   * @param {TableState | null} state
   */
  sumUp(state) {
    const covered = Boolean(state?.summary);
    if (state) this.summary.show(state);
    else this.summary.hide();
    this.root.classList.toggle("summing-up", covered);
    for (const part of [this.#felt, this.dock.root, this.hand.root])
      part.toggleAttribute("inert", covered);
  }

  /**
   * Put out the seats that this form has, in the order of play.
   * @param {TableState} state
   */
  #seatOthers({ seats }) {
    const used = Object.entries(this.seats).filter(
      ([place]) => place !== "bottom" && seats.some((seat) => seat.place === place),
    );
    redraw(this.#felt, seats.length, () => [...used.map(([, box]) => box.root), this.#centre]);
  }

  /** @param {(state: TableState) => void} show */
  #lookUp(show) {
    if (this.state) show(this.state);
  }
}
