/** Arrow keys move among the things to choose from; when it is your turn, the focus comes to you. */

const CONTROLS = ".choices button, .confirm button, .hand button, .summary :is(button, a)";
const FIRST_CHOICE = [".summary:not([hidden]) .primary", ".hand .legal", ".choices button"];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Keyboard {
  inUse = false;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    document.addEventListener("keydown", (event) => this.#pressed(event));
    // Screen readers click without a pointer, and want the focus moved as a keyboard does.
    document.addEventListener("click", (event) => (this.inUse = event.detail === 0), true);
  }

  /** Move the focus to the first choice, unless the player is busy elsewhere. */
  offerFocus() {
    if (!this.inUse || !this.#isFree()) return;
    for (const selector of FIRST_CHOICE) {
      const first = this.#root.querySelector(selector);
      if (first instanceof HTMLElement) return first.focus();
    }
  }

  #isFree() {
    const focused = document.activeElement;
    return focused === document.body || Boolean(focused?.matches(`${CONTROLS}, .tool:disabled`));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    this.inUse = true;
    if (!this.#isFree() || event.altKey || event.ctrlKey || event.metaKey) return;
    // A card may be tapped twice, but a key that is held down must not play the next one too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const controls = [...this.#root.querySelectorAll(CONTROLS)]
      .filter((control) => control instanceof HTMLElement)
      .filter((control) => control.offsetParent !== null);
    const at = controls.findIndex((control) => control.matches(":focus"));
    controls.at(at < 0 ? 0 : (at + step) % controls.length)?.focus();
  }
}
