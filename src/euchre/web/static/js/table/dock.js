import { button, element, fill, icon, redraw, reveal, withCards } from "../dom.js";
import { _ } from "../language.js";

/** @import { Advice, Choice, Line, Pick, TableState } from "./types.js" */

const NOTICE_MS = 7000;
/** On a smaller screen a hint's reason would push the hand out of sight, so it starts folded. */
const ROOM_FOR_REASONS = "(min-width: 44em) and (min-height: 59em)";

/** Where the table speaks to the player: the prompt, the buttons for calls, hints and refusals. */
export class Dock {
  #prompt = element("p", "prompt");
  #confirm = element("div", "confirm");
  #notice = element("div", { class: "table-notice", role: "status" });
  #noticeTimer = 0;
  #choices = element("div", "choices");
  #showsReasons = matchMedia(ROOM_FOR_REASONS).matches;
  #choose;

  /**
   * @param {HTMLElement} seat the player's own name plate
   * @param {(action: string) => void} choose
   */
  constructor(seat, choose) {
    this.#choose = choose;
    this.root = element(
      "div",
      "dock",
      seat,
      this.#prompt,
      this.#confirm,
      this.#notice,
      this.#choices,
    );
    this.#notice.addEventListener("click", () => this.clearNotice());
  }

  /** @param {TableState} state */
  draw(state) {
    this.root.classList.toggle("deciding", state.deciding);
    redraw(this.#prompt, state.prompt, () => [withCards(state.prompt)]);
    const suits = new Set(state.choices.flatMap((choice) => choice.suit ?? []));
    this.#choices.classList.toggle("by-suit", suits.size > 1);
    this.#choices.classList.toggle("many", suits.size > 5);
    // A new question gets new buttons, even with the same words: see second-tap.js.
    const question = [state.deal, state.log.length, state.choices];
    redraw(this.#choices, question, () => this.#buttons(state.choices, suits.size > 1));
  }

  /**
   * Keep the question out of sight and reach, as while the cards are dealt.
   * @param {boolean} held
   */
  holdBack(held) {
    if (this.#choices.inert === held) return;
    this.root.classList.toggle("held-back", held);
    this.#choices.inert = held;
  }

  /**
   * Offer a button for what the lifted cards would do.
   * @param {Pick | undefined} pick
   */
  offer(pick) {
    redraw(this.#confirm, pick, () => [
      pick && button("button primary", () => this.#choose(pick.action), withCards(pick.label)),
    ]);
  }

  /** @param {string} text */
  tell(text) {
    this.clearNotice();
    fill(this.#notice, element("p", "slip", withCards(text)));
    reveal(this.#notice);
    this.#noticeTimer = setTimeout(() => this.clearNotice(), NOTICE_MS);
  }

  /** @param {Advice} advice */
  advise(advice) {
    this.clearNotice();
    const words = element("div", "counsel", list(advice.lines), this.#reasons(advice));
    const dismiss = { class: "close", "aria-label": _("Close") };
    const close = button(dismiss, () => this.clearNotice(), icon("close"));
    fill(this.#notice, element("div", "slip advice", words, close));
    reveal(this.#notice);
    for (const choice of this.#choices.querySelectorAll("button")) {
      choice.classList.toggle("advised", choice.dataset.action === advice.action);
    }
  }

  /** Where the table scrolls, a question that is out of sight is brought into it. */
  revealQuestion() {
    const { top, bottom } = this.#prompt.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.#prompt.scrollIntoView({ block: "center" });
  }

  clearNotice() {
    clearTimeout(this.#noticeTimer);
    this.#notice.replaceChildren();
    this.#choices.querySelector(".advised")?.classList.remove("advised");
  }

  /** @param {Advice} advice */
  #reasons({ question, why }) {
    if (!why?.length) return null;
    const reasons = element("details", {}, element("summary", {}, question), list(why));
    reasons.open = this.#showsReasons;
    reasons.addEventListener("click", (event) => event.stopPropagation());
    reasons.addEventListener("toggle", () => {
      this.#showsReasons = reasons.open;
      reveal(this.#notice);
    });
    return reasons;
  }

  /**
   * @param {Choice[]} choices
   * @param {boolean} bySuit whether the calls of one suit stand together
   */
  #buttons(choices, bySuit) {
    return choices.flatMap((choice, index) => {
      if (!bySuit || !choice.suit) return /** @type {HTMLElement[]} */ ([this.#button(choice)]);
      if (choices.findIndex(({ suit }) => suit === choice.suit) < index) return [];
      const calls = choices.filter(({ suit }) => suit === choice.suit);
      return [element("div", "suit-calls", ...calls.map((call) => this.#button(call)))];
    });
  }

  /** @param {Choice} choice */
  #button({ action, label, name, kind, suit }) {
    return button(
      { class: `button choice ${kind}`, "data-action": action, "aria-label": name },
      () => this.#choose(action),
      suit && icon(suit),
      element("span", {}, label),
    );
  }
}

/** @param {Line[]} lines */
function list(lines) {
  const items = lines.map(({ text, value }) =>
    element("li", {}, withCards(text), value && element("b", "value", value)),
  );
  return element("ul", {}, ...items);
}
