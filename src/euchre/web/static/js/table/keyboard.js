/** Arrow keys move among the things to choose from; when it is your turn, the focus comes to you. */

const CONTROLS = `.advice :is(summary, button), .choices button, .confirm button, .hand button,
  .summary :is(button, a)`;
const FIRST_CHOICE = [".summary .primary", ".advised, .lifted", ".hand .legal", ".choices button"];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Keyboard {
  inUse = false;
  #root;
  #dismiss;

  /**
   * @param {HTMLElement} root
   * @param {() => void} dismiss puts a hint or a notice away
   */
  constructor(root, dismiss) {
    this.#root = root;
    this.#dismiss = dismiss;
    document.addEventListener("keydown", (event) => this.#pressed(event));
    // Screen readers click without a pointer, and want the focus moved as a keyboard does.
    document.addEventListener("click", (event) => (this.inUse = event.detail === 0), true);
  }

  /** Move the focus to the first choice, unless the player is busy elsewhere. */
  offerFocus() {
    const focused = document.activeElement;
    const isFree = focused === document.body || focused?.matches(`${CONTROLS}, .tool:disabled`);
    if (this.inUse && isFree) this.#firstChoice()?.focus();
  }

  /** A hint takes the focus, so that its reason is one key away. It never takes it to a choice. */
  enterAdvice() {
    if (this.inUse) this.#shown(".advice :is(summary, button)")[0]?.focus();
  }

  #firstChoice() {
    return FIRST_CHOICE.flatMap((selector) => this.#shown(selector))[0];
  }

  /** @param {string} selector */
  #shown(selector) {
    return [...this.#root.querySelectorAll(selector)]
      .filter((control) => control instanceof HTMLElement)
      .filter((control) => control.offsetParent !== null && !control.closest("[inert]"));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    this.inUse = true;
    const focused = document.activeElement;
    const isHere = focused === document.body || this.#root.contains(focused);
    if (!isHere || focused?.matches("input") || event.altKey || event.ctrlKey || event.metaKey)
      return;
    // A card may be tapped twice, but a key that is held down must not play the next one too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") this.#escape();
    else if (STEPS[event.key] && this.#step(STEPS[event.key])) event.preventDefault();
  }

  #escape() {
    const next = document.activeElement?.closest(".advice") && this.#firstChoice();
    this.#dismiss();
    next?.focus();
  }

  /**
   * @param {number} step
   * @returns {boolean} whether there was anywhere to go
   */
  #step(step) {
    const controls = this.#shown(CONTROLS);
    const at = controls.findIndex((control) => control.matches(":focus"));
    const next =
      at < 0 ? (this.#firstChoice() ?? controls[0]) : controls.at((at + step) % controls.length);
    next?.focus();
    return next !== undefined;
  }
}
