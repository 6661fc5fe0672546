import { element, find, redraw } from "../dom.js";
import { _ } from "../language.js";
import { invitationPanel } from "./invitation.js";
import { partsOf } from "./pages.js";
import { showSettings } from "./settings.js";
import { chat } from "./talk.js";

/** @import { Seating } from "./seating.js" */
/** @import { Snapshot, Send } from "./types.js" */

/** The table before its game: the seats, the invitation, the rules and the chat. */
export class Lobby {
  root = find("#lobby", HTMLElement);
  #start = find("#start", HTMLButtonElement);
  #stand = find("#stand", HTMLButtonElement);
  #swap = find("#swap", HTMLButtonElement);
  #rotate = find("#rotate", HTMLButtonElement);
  #settings = find("#settings", HTMLButtonElement);
  /** @type {Snapshot | null} */
  #snapshot = null;
  #seating;

  /**
   * @param {Seating} seating
   * @param {Send} send
   */
  constructor(seating, send) {
    this.#seating = seating;
    this.#start.addEventListener("click", () => {
      const hasCompany = (this.#snapshot?.company.people.length ?? 0) > 1;
      if (!hasCompany || seating.requireName()) send({ type: "start" });
    });
    this.#stand.addEventListener("click", () => send({ type: "stand" }));
    this.#swap.addEventListener("click", () => send({ type: "swap", step: this.#snapshot?.step }));
    this.#rotate.addEventListener("click", () =>
      send({ type: "rotate", step: this.#snapshot?.step }),
    );
    this.#settings.addEventListener("click", showSettings);
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    const { company, can, you, seats, lobby } = snapshot;
    this.#snapshot = snapshot;
    if (this.root.hidden) this.#open(snapshot);
    const host = company.people.find((each) => each.host && each.number !== company.me);
    const isNew = company.me === null;
    find("#lobby-title", HTMLElement).textContent =
      isNew && host?.name ? _("{name} invites you", { name: host.name }) : _("Choose a seat");
    this.#start.hidden = !can.start;
    find("#starter", HTMLElement).textContent =
      can.start || !host?.present || !snapshot.room
        ? _("Bots take the seats that are still free.")
        : _("{name} starts the game.", { name: host.name });
    this.#stand.hidden = you === null;
    const hasPartners = new Set(seats.map((seat) => seat.team)).size < seats.length;
    const seated = seats.filter((seat) => seat.kind === "human").length;
    this.#swap.hidden = !(company.may_arrange && hasPartners && seated > 1);
    this.#rotate.hidden = !company.may_rotate;
    this.#settings.hidden = !company.may_arrange;
    find("#lobby-chat", HTMLElement).hidden = !can.talk || isNew;
    redraw(
      find("#lobby-rules", HTMLElement),
      lobby,
      () =>
        lobby?.rules.flatMap(({ name, text }) => [
          element("dt", {}, name),
          element("dd", {}, text),
        ]) ?? [],
    );
  }

  /** @param {Snapshot} first */
  #open({ company, you, room }) {
    find("#lobby-invitation", HTMLElement).replaceChildren(invitationPanel());
    find("#lobby-chat", HTMLElement).append(chat.root);
    this.root.hidden = false;
    const isNameless = !company.people.some((each) => each.number === company.me && each.name);
    if (you !== null && isNameless) this.#seating.askForName();
    // Whoever is alone is here to invite; the others are here to find a seat.
    else if (you !== null && company.people.length === 1) {
      find(".lobby-head", HTMLElement).after(find(".inviting", HTMLElement));
    }
    if (room) {
      partsOf(room, "#tally, #daily").then((parts) =>
        find("#lobby-side", HTMLElement).prepend(...parts),
      );
    }
  }
}
