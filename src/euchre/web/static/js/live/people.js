import { showDialog } from "../dialog.js";
import { button, element, redraw } from "../dom.js";
import { _ } from "../language.js";

/** @import { Guest, Power, Snapshot, Send } from "./types.js" */

/** @type {Record<Power, string>} */
const POWERS = {
  recognise: _("Give them their place"),
  free: _("Free their seat"),
  mute: _("Mute"),
  unmute: _("Let them talk again"),
  make_host: _("Make them the host"),
  remove: _("Remove them"),
  readmit: _("Let them back in"),
};

/** Everybody whom the table knows, what the host can do about them, and whether all want hints. */
export class People {
  /** Who says that they are somebody else on a new browser, or could say so. */
  claims = element("div", { class: "claims stack", "aria-live": "polite" });
  #list = element("ul", "people");
  #watchers = element("p", "quiet centred");
  #agree = element("input", {
    id: "agree",
    type: "checkbox",
    class: "switch",
    "aria-describedby": "agreement",
  });
  #agreement = element("p", { class: "quiet", id: "agreement" });
  #hints = element(
    "div",
    "setting",
    element("label", { for: "agree" }, _("Hints for everybody")),
    this.#agree,
    this.#agreement,
  );
  root = element("div", "stack", this.#list, this.#watchers, this.#hints);
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#agree.addEventListener("change", () => send({ type: "agree", on: this.#agree.checked }));
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    const { me, people, may_agree } = snapshot.company;
    // The chairs show the seated already, unless there is something to do about them.
    const listed = people.filter(
      (each) =>
        each.claims === null &&
        (each.powers.length > 0 || (each.seat === null && each.present) || each.muted),
    );
    redraw(this.#list, listed, () => listed.map((each) => this.#row(snapshot, each)));
    redraw(this.claims, [me, people], () => this.#claims(snapshot));
    const named = people.filter((each) => each.seat === null && each.present).length;
    this.#watchers.hidden = snapshot.watchers <= named;
    this.#watchers.textContent = _("Watching: {count}", { count: snapshot.watchers });

    const playing = people.filter(({ seat }) => seat !== null && !snapshot.seats[seat].covered);
    const count = playing.filter((each) => each.agrees).length;
    this.#hints.hidden = !may_agree || snapshot.you === null;
    // Every card brings a new state, which must not undo a tap that is still on its way.
    const agrees = people.some((each) => each.number === me && each.agrees);
    if (agrees !== this.#agree.defaultChecked) this.#agree.checked = agrees;
    this.#agree.defaultChecked = agrees;
    this.#agreement.textContent = _("Only when all agree. So far: {count} of {all}.", {
      count,
      all: playing.length,
    });
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Guest} guest
   */
  #row(snapshot, guest) {
    const name = nameOf(snapshot, guest);
    const notes = [
      guest.host && _("Host"),
      guest.removed
        ? _("Removed")
        : guest.present
          ? guest.seat === null && _("Watching")
          : _("Away"),
      guest.muted && _("Muted"),
    ];
    const manage = { class: "button", "aria-label": _("Manage {name}", { name }) };
    const showPowers = () =>
      showDialog(name, ...guest.powers.map((power) => this.#power(guest, power, POWERS[power])));
    return element(
      "li",
      {},
      element("b", {}, name),
      element("span", "quiet", notes.filter(Boolean).join(" · ")),
      guest.powers.length > 0 && button(manage, showPowers, _("Manage")),
    );
  }

  /** @param {Snapshot} snapshot */
  #claims({ company: { me, people } }) {
    const claims = people.flatMap((guest) => {
      const name = people.find((each) => each.number === guest.claims)?.name;
      if (!name) return [];
      if (guest.number === me) {
        return [
          element("p", "claim", _("The host is being asked whether you are {name}.", { name })),
        ];
      }
      if (!guest.powers.includes("recognise")) return [];
      return element(
        "div",
        "claim stack",
        element("p", {}, _("Somebody on a new browser says that they are {name}.", { name })),
        this.#power(guest, "recognise", POWERS.recognise),
        guest.powers.includes("remove") && this.#power(guest, "remove", _("Turn them away")),
      );
    });
    const own = people.find((each) => each.number === me);
    const candidates = own?.name || own?.claims ? [] : people.filter((each) => each.claimable);
    const offers = candidates.map(({ name, number }) =>
      button(
        "button",
        () => this.#send({ type: "claim", person: number }),
        _("I am {name}", { name }),
      ),
    );
    const question = element("p", "quiet", _("Were you here before, on another browser?"));
    return offers.length ? [...claims, question, element("div", "row", ...offers)] : claims;
  }

  /**
   * @param {Guest} guest
   * @param {Power} power
   * @param {string} label
   */
  #power(guest, power, label) {
    const use = () => this.#send({ type: "manage", power, person: guest.number });
    return button({ class: "button", "data-close": true }, use, label);
  }
}

/**
 * What somebody at the cards would otherwise miss, since it shows only under Players.
 * @param {Snapshot} before
 * @param {Snapshot} now
 */
export function newsOf(before, now) {
  const { me, people } = now.company;
  for (const guest of people.filter((each) => each.number !== me)) {
    const earlier = before.company.people.find((each) => each.number === guest.number);
    const name = nameOf(now, guest);
    if (guest.powers.includes("recognise") && !earlier?.powers.includes("recognise")) {
      return _("Somebody asks for their place back. See Players in the menu.");
    }
    if (guest.agrees && !earlier?.agrees && !now.can.hints && now.you !== null) {
      return _("{name} would like hints. Agree under Players in the menu.", { name });
    }
    if (guest.name && !earlier) return _("{name} has come.", { name });
  }
  return "";
}

/**
 * @param {Snapshot} snapshot
 * @param {Guest} guest
 */
function nameOf(snapshot, guest) {
  return guest.name || (guest.seat === null ? _("(no name)") : snapshot.seats[guest.seat].name);
}
