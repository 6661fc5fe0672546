import { element, icon, redraw, spoken } from "../dom.js";
import { _ } from "../language.js";
import { back, face, spread } from "./card.js";

/** @import { Person, Seat, TableState } from "./types.js" */

const TALK_MS = 4000;

/** One player's place: name, badges, cards, and what they last said. */
export class SeatBox {
  fan = element("div", "fan");
  plate = element("div", "plate");
  #call = element("div", "call");
  #talk = element("div", "talk");
  #talkTimer = 0;

  /** @param {Seat["place"]} place */
  constructor(place) {
    this.root = element("div", { class: "seat", "data-place": place, role: "group" });
    this.root.append(this.plate, this.fan, this.#call, this.#talk);
  }

  /**
   * @param {Seat} seat
   * @param {TableState} state
   * @param {Person} person
   */
  draw(seat, state, person) {
    this.root.setAttribute("aria-label", seat.name);
    this.root.dataset.side = seat.side;
    this.root.classList.toggle("turn", seat.turn);
    this.root.classList.toggle("out", seat.out);
    const trump = seat.maker ? state.trump?.suit : undefined;
    const { name, dealer, alone, out, tricks, turn } = seat;
    redraw(this.plate, [name, dealer, alone, out, tricks, turn, trump, person], () => [
      avatar(seat, person, trump),
      element("span", "who", element("span", "name", name), badges(seat, person)),
      turn && spoken(_("to act")),
    ]);
    redraw(this.#call, seat.said, () => [seat.said && element("span", "bubble", seat.said)]);
    if (seat.place === "bottom") return;
    this.root.classList.toggle("open", seat.cards !== null);
    redraw(this.fan, seat.cards ?? seat.count, () =>
      seat.cards ? seat.cards.map(face) : Array.from({ length: seat.count }, back),
    );
    spread(this.fan);
  }

  /** @param {string} text */
  say(text) {
    this.#talk.replaceChildren(element("span", "bubble", element("span", {}, text)));
    clearTimeout(this.#talkTimer);
    this.#talkTimer = setTimeout(() => this.#talk.replaceChildren(), TALK_MS);
  }
}

/**
 * @param {Seat} seat
 * @param {Person} person
 * @param {string | undefined} trump
 */
function avatar(seat, person, trump) {
  return element(
    "span",
    "avatar",
    icon(person.bot ? "bot" : "person"),
    trump && element("span", "maker", icon(trump), spoken(_("called trump"))),
    seat.tricks > 0 && element("span", "won", spoken(_("Tricks")), `${seat.tricks}`),
  );
}

/**
 * @param {Seat} seat
 * @param {Person} person
 */
function badges(seat, person) {
  return element(
    "span",
    "badges",
    seat.dealer && element("span", "badge dealer", _("Dealer")),
    seat.alone && element("span", "badge alone", _("Alone")),
    seat.out && element("span", "badge", _("Sits out")),
    person.note && element("span", "badge note", person.note),
  );
}
