import { element } from "../dom.js";
import { _ } from "../language.js";

/** @import { Snapshot } from "./types.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 10;

/** The line above a table that has a move clock: who is waited for, and for how much longer. */
export class Clock {
  root = element("p", { class: "clock", role: "timer", hidden: "" });
  #warning = element("span", { class: "spoken", role: "alert" });
  #text = element("span", {});
  #timer = 0;

  constructor() {
    this.root.append(this.#text, this.#warning);
  }

  /** @param {Snapshot} snapshot */
  setSnapshot(snapshot) {
    const { clock } = snapshot;
    clearInterval(this.#timer);
    this.root.hidden = !clock || !snapshot.table || snapshot.status === "over";
    // The browser's own clock may be wrong, so the server tells what is left, not the deadline.
    const end = performance.now() + 1000 * (clock?.left ?? 0);
    const draw = () =>
      this.#draw(snapshot, Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    draw();
    if (clock?.left) this.#timer = setInterval(draw, TICK_MS);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {number} seconds
   */
  #draw({ clock, seats, you }, seconds) {
    const runs = clock !== null && clock.left !== null;
    const isMine = runs && you !== null && clock.seat === you;
    const hurry = isMine && seconds <= HURRY_SECONDS;
    this.root.classList.toggle("hurry", hurry);
    const warning = hurry ? _("A bot will soon play for you.") : "";
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;
    if (!runs) this.#text.textContent = "";
    else if (isMine) this.#text.textContent = _("Your turn: {seconds} s", { seconds });
    else if (clock.seat === null) this.#text.textContent = _("Next deal: {seconds} s", { seconds });
    else
      this.#text.textContent = _("{name}: {seconds} s", { name: seats[clock.seat].name, seconds });
  }
}
