import { element } from "../dom.js";
import { _ } from "../language.js";

/** The seconds until the next deal comes without those who are not ready. */
export class Countdown {
  root = element("p", { class: "quiet", role: "timer", hidden: true });
  #timer = 0;

  /** @param {number | null} seconds */
  set(seconds) {
    clearInterval(this.#timer);
    this.root.hidden = seconds === null;
    if (seconds === null) return;
    const end = Date.now() + seconds * 1000;
    const draw = () => {
      const left = Math.max(Math.ceil((end - Date.now()) / 1000), 0);
      this.root.textContent = _("The next deal comes in {seconds} s.", { seconds: left });
    };
    draw();
    this.#timer = setInterval(draw, 250);
  }
}
