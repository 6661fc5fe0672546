/** Table talk: typed chat, and a few set phrases, which each player reads in their own language. */

import { showDialog } from "../dialog.js";
import { button, element } from "../dom.js";
import { _ } from "../language.js";

/** @import { Line, Snapshot, Send } from "./types.js" */

/** @type {Record<string, string>} */
export const PHRASES = {
  hello: _("Hello!"),
  good_luck: _("Good luck!"),
  well_played: _("Well played!"),
  thanks: _("Thanks!"),
  oops: _("Oops!"),
  close_one: _("That was close!"),
  one_moment: _("One moment…"),
  good_game: _("Good game!"),
};

const LONGEST_LINE = 200;
const LINES_SHOWN = 100;

/** The lines so far and a field for the next. It is in the lobby, and later in the Talk dialog. */
class Chat {
  #lines = element("div", { class: "lines", role: "log", tabindex: 0, "aria-label": _("Chat") });
  #field = element("input", {
    type: "text",
    size: 8,
    maxlength: LONGEST_LINE,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": _("Message"),
  });
  #form = element("form", "row", this.#field, element("button", "button", _("Send")));
  #barred = element("p", "quiet");
  #problem = element("p", { class: "problem", role: "alert" });
  root = element("div", "chat stack", this.#lines, this.#problem, this.#form, this.#barred);
  #lastSent = "";
  hasPhrases = false;

  /** @param {Send} send */
  connect(send) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (!text) return;
      send({ type: "say", text });
      this.#lastSent = text;
      this.#field.value = this.#problem.textContent = "";
    });
  }

  /** @param {Snapshot} snapshot */
  setSnapshot({ can, you, company }) {
    const own = company.people.find((each) => each.number === company.me);
    const unnamed = company.may_join && you === null && !own?.name;
    this.hasPhrases = you !== null && !own?.muted;
    this.#form.hidden = !can.chat;
    this.#barred.hidden = !own?.muted && !unnamed;
    this.#barred.textContent = own?.muted
      ? _("The host has muted you.")
      : _("Give your name under Players to join the chat.");
  }

  /**
   * @param {Line[]} lines
   * @param {boolean} areAll whether they replace what is shown
   */
  add(lines, areAll) {
    if (areAll) this.#lines.replaceChildren();
    for (const { name, text } of lines) {
      const speaker = element("b", {}, element("bdi", {}, name || _("(no name)")), ": ");
      this.#lines.append(element("p", {}, speaker, element("bdi", {}, text)));
    }
    while (this.#lines.children.length > LINES_SHOWN) this.#lines.firstChild?.remove();
    this.showLatest();
  }

  showLatest() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** Whether a refusal that comes now is about a line of this chat. */
  get isInUse() {
    return this.root.contains(document.activeElement) && this.#lastSent !== "";
  }

  /**
   * The line that was refused is put back, so that it need not be typed again.
   * @param {string} text
   */
  complain(text) {
    this.#problem.textContent = text;
    this.#field.value ||= this.#lastSent;
  }
}

export const chat = new Chat();

/** @param {Send} send */
export function showPhrases(send) {
  const buttons = Object.entries(PHRASES).map(([phrase, text]) =>
    button({ class: "button", "data-close": true }, () => send({ type: "talk", phrase }), text),
  );
  showDialog(_("Table talk"), chat.root, chat.hasPhrases && element("div", "pairs", ...buttons));
  chat.showLatest();
}
