import { button, element, icon, redraw } from "../dom.js";
import { _ } from "../language.js";
import { People } from "./people.js";

/** @import { Occupant, Snapshot, Send } from "./types.js" */

/** Who sits where, with a name field and buttons to sit down: the lobby, and "Players" in a game. */
export class Seating {
  #name;
  #naming;
  #chairs = element("div", "chairs");
  #problem = element("p", { class: "problem", role: "alert" });
  #people;
  /** @type {Snapshot | null} */
  #snapshot = null;
  #knownAs = "";
  #send;

  /**
   * @param {string} name the one that this person last used
   * @param {Send} send
   */
  constructor(name, send) {
    this.#send = send;
    this.#people = new People(send);
    this.#name = element("input", {
      id: "player-name",
      type: "text",
      value: name,
      size: 8,
      maxlength: 20,
      autocomplete: "given-name",
      enterkeyhint: "done",
    });
    this.#name.addEventListener("change", () => {
      if (this.#knownAs || this.#snapshot?.you !== null) this.#rename();
    });
    this.#naming = element(
      "form",
      "field",
      element("label", { for: "player-name" }, _("Your name")),
      element("div", "row", this.#name, element("button", "button", _("OK"))),
    );
    this.#naming.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#enter();
    });
    const parts = [this.#naming, this.#problem, this.#people.claims, this.#chairs];
    this.root = element("div", "seating stack", ...parts, this.#people.root);
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    this.#snapshot = snapshot;
    const { me, people, may_join } = snapshot.company;
    const name = people.find((each) => each.number === me)?.name ?? "";
    if (name && name !== this.#knownAs) this.#name.value = name;
    this.#knownAs = name;
    this.#naming.hidden = snapshot.you === null && !may_join && !snapshot.can.sit.length;
    const hadFocus = this.#chairs.contains(document.activeElement);
    redraw(
      this.#chairs,
      snapshot.seats.map((seat) => seat.at),
      () =>
        snapshot.seats.map(({ at }) =>
          element("div", { class: "chair", "data-at": at, tabindex: -1 }),
        ),
    );
    for (const [seat, chair] of [...this.#chairs.children].entries()) {
      const may = [snapshot.can.sit.includes(seat), snapshot.can.cover.includes(seat)];
      const occupant = { ...snapshot.seats[seat], ready: false };
      const drawnFrom = [occupant, snapshot.you, may, partnership(snapshot, seat)];
      redraw(chair, drawnFrom, () => this.#chair(snapshot, seat));
      chair.setAttribute("data-kind", occupant.kind);
      chair.setAttribute("data-team", `${occupant.team}`);
      const lostFocus = hadFocus && document.activeElement === document.body;
      if (lostFocus && chair instanceof HTMLElement) chair.focus();
    }
    this.#people.draw(snapshot);
  }

  /** @param {string} text */
  complain(text) {
    this.#problem.textContent = text;
    if (text) this.#problem.scrollIntoView({ block: "nearest" });
  }

  askForName() {
    this.#name.focus();
  }

  /** The typed name. Without one, the person is asked for it. */
  requireName() {
    const name = this.#name.value.trim();
    this.complain(name ? "" : _("Type your name first, so that the others know you."));
    if (!name) this.askForName();
    return name;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {number} seat
   */
  #chair(snapshot, seat) {
    const { seats, you, can } = snapshot;
    const occupant = seats[seat];
    const empty = occupant.kind === "empty";
    const sit = { class: you === null ? "button primary" : "button", "data-sit": seat };
    const note = seat === you ? _("You") : presence(occupant) || partnership(snapshot, seat);
    return [
      !empty && icon(occupant.kind === "bot" || occupant.covered ? "bot" : "person"),
      element("b", {}, empty ? _("Free seat") : occupant.name),
      element("span", "quiet", note),
      seat !== you && can.sit.includes(seat) && button(sit, () => this.#sit(seat), _("Sit here")),
      can.cover.includes(seat) &&
        button("button", () => this.#send({ type: "cover", seat }), _("Let a bot play")),
    ];
  }

  /** A newcomer gets the seat of the host's partner, or else any that is free. */
  #enter() {
    const snapshot = this.#snapshot;
    if (!snapshot || !this.requireName()) return;
    const isNew = snapshot.you === null && !this.#knownAs;
    const seat =
      snapshot.can.sit.find((each) => partnership(snapshot, each)) ?? snapshot.can.sit[0];
    if (isNew && seat !== undefined && snapshot.status === "lobby") this.#sit(seat);
    else this.#rename();
    this.#name.blur();
  }

  #rename() {
    const name = this.#name.value.trim();
    if (!name || name === this.#knownAs) return;
    this.complain("");
    this.#send({ type: "join", name });
  }

  /** @param {number} seat */
  #sit(seat) {
    const name = this.#snapshot?.you === null ? this.requireName() : this.#name.value.trim();
    if (name || this.#snapshot?.you !== null) this.#send({ type: "sit", seat, name });
  }
}

/** @param {Occupant} occupant */
function presence({ kind, present, covered }) {
  if (kind !== "human") return "";
  if (covered) return _("A bot is playing");
  return present ? "" : _("Away");
}

/**
 * Whose partner a seat is: one's own when seated, and until then the host's.
 * @param {Snapshot} snapshot
 * @param {number} seat
 */
function partnership({ seats, you, company }, seat) {
  const host = company.people.find((each) => each.host);
  const other = you ?? host?.seat ?? null;
  if (other === null || other === seat || seats[other].team !== seats[seat].team) return "";
  return other === you ? _("Your partner") : _("{name}’s partner", { name: seats[other].name });
}
