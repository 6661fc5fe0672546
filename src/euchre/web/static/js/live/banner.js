import { button, element, redraw } from "../dom.js";
import { _ } from "../language.js";

/** @import { Status } from "./connection.js" */
/** @import { Snapshot, Send } from "./types.js" */

/** Most interruptions are over before anybody needs to know. */
const PATIENCE_MS = 1200;

/** One line above the table for the most pressing thing: the connection, or who is missing. */
export class Banner {
  /** @type {Status} */
  #status = "connected";
  /** @type {Snapshot | null} */
  #snapshot = null;
  #timer = 0;
  #root;
  #send;

  /**
   * @param {HTMLElement} root
   * @param {Send} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
  }

  /** @param {Status} status */
  setStatus(status) {
    const show = () => {
      this.#status = status;
      this.#draw();
    };
    if (status === "reconnecting") {
      this.#timer ||= setTimeout(show, PATIENCE_MS);
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = 0;
    show();
  }

  /** @param {Snapshot} snapshot */
  setSnapshot(snapshot) {
    this.#snapshot = snapshot;
    this.#draw();
  }

  #draw() {
    const [text, action] = this.#news();
    redraw(this.#root, [text, action?.textContent], () => [text && element("p", {}, text), action]);
  }

  /** @returns {[string?, HTMLElement?]} */
  #news() {
    if (this.#status === "reconnecting") return [_("Reconnecting… Your game is safe.")];
    if (this.#status === "holding") {
      return [_("Reconnecting… What you chose will be sent when the line is back.")];
    }
    const snapshot = this.#snapshot;
    if (!snapshot || snapshot.status === "lobby" || snapshot.status === "over") return [];
    if (snapshot.can.reclaim) {
      const reclaim = () => this.#send({ type: "reclaim" });
      return [_("A bot is playing for you."), button("button", reclaim, _("Take my seat back"))];
    }
    if (snapshot.you === null) {
      const opener = { class: "button", type: "button", "data-open": "players" };
      const sit = snapshot.can.sit.length ? element("button", opener, _("Take a seat")) : undefined;
      return [_("You are watching."), sit];
    }
    const [seat] = snapshot.can.cover;
    if (seat === undefined) return [];
    const { name, present } = snapshot.seats[seat];
    return [
      present ? _("Waiting for {name}", { name }) : _("{name} is away.", { name }),
      button("button", () => this.#send({ type: "cover", seat }), _("Let a bot play")),
    ];
  }
}
