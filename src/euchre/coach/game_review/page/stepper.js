// Steps through the deals of a review page. All that a deal can show is in the page already:
// `data-first` and `data-last` give an element's frames, and `data-lit` those in which it stands out.

/** @typedef {{deal: HTMLElement, frame: number}} Place */

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {HTMLElement} deal */
const sliderOf = (deal) => /** @type {HTMLInputElement} */ (deal.querySelector("input"));

/** @param {HTMLElement} deal */
const isLine = (deal) => deal.hasAttribute("data-line");

/** One game's deals and their alternative lines, of which one is shown at a time. */
class Viewer {
  /** @param {HTMLElement} game */
  constructor(game) {
    this.game = game;
    this.deals = [...all(game, ".deal:not([data-line])"), ...all(game, "[data-line]")];
    /** @type {Place[]} */
    this.places = this.deals.flatMap((deal) =>
      Array.from({ length: Number(sliderOf(deal).max) + 1 }, (_, frame) => ({ deal, frame })),
    );
    this.errors = this.places.flatMap(({ deal, frame }, index) =>
      !isLine(deal) && deal.querySelector(`[data-error][data-first="${frame}"]`) ? [index] : [],
    );
    this.index = 0;
    this.listen();
    this.show(0);
  }

  listen() {
    for (const deal of this.deals) {
      const slider = sliderOf(deal);
      slider.addEventListener("input", () => this.show(this.indexOf(deal, slider.valueAsNumber)));
    }
    for (const button of all(this.game, "[data-go]")) {
      const hasNoError = this.errors.length === 0 || button.closest("[data-line]") !== null;
      button.hidden = button.dataset.go === "error" && hasNoError;
      button.addEventListener("click", () => this.go(button.dataset.go ?? ""));
    }
    this.game.addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (link && this.open(link.getAttribute("href") ?? "")) event.preventDefault();
    });
  }

  /** @param {string} way "back", "on" or "error" */
  go(way) {
    const before = this.places[this.index]?.deal;
    const nextError = this.errors.find((index) => index > this.index) ?? this.errors[0] ?? 0;
    const index = way === "error" ? nextError : this.index + (way === "on" ? 1 : -1);
    const deal = this.places[index]?.deal;
    // Stepping runs on from one deal to the next, but never into a line or out of one.
    if (!deal || (deal !== before && (isLine(deal) || isLine(before)))) return;
    this.show(index);
    if (deal !== before) all(deal, `[data-go="${way}"]`)[0]?.focus({ preventScroll: true });
    this.remember();
  }

  /**
   * Goes to "#deal-3", "#deal-3-12" or "#deal-3-line-1-12", if that deal is this game's.
   * @param {string} hash
   */
  open(hash) {
    const [, id, frame] = hash.match(/^#(.*deal-\d+(?:-line-\d+)?)(?:-(\d+))?$/) ?? [];
    const deal = this.deals.find((each) => each.id === id);
    if (!deal) return false;
    const wasHidden = deal.hidden;
    this.show(this.indexOf(deal, Math.min(Number(frame ?? 0), Number(sliderOf(deal).max))));
    this.remember();
    if (wasHidden) all(deal, "h2")[0]?.focus({ preventScroll: true });
    const { top } = deal.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 3) deal.scrollIntoView();
    return true;
  }

  /**
   * @param {HTMLElement} deal
   * @param {number} frame
   */
  indexOf(deal, frame) {
    return this.places.findIndex((place) => place.deal === deal) + frame;
  }

  /** @param {number} index */
  show(index) {
    const place = this.places[index];
    if (!place) return;
    this.index = index;
    const { deal, frame } = place;
    for (const each of this.deals) each.hidden = each !== deal;
    for (const element of all(deal, "[data-first]")) {
      element.hidden =
        frame < Number(element.dataset.first) || frame > Number(element.dataset.last);
    }
    for (const element of all(deal, "[data-lit]")) {
      element.classList.toggle("lit", element.dataset.lit?.split(" ").includes(String(frame)));
    }
    for (const link of all(this.game, ":is(.chips, .graph) a")) {
      link.ariaCurrent =
        link.getAttribute("href") === `#${deal.id.split("-line-")[0]}` ? "true" : null;
    }
    sliderOf(deal).value = String(frame);
  }

  /** Keeps the place in the address, so that it survives a reload and can be passed on. */
  remember() {
    const place = this.places[this.index];
    if (place) history.replaceState(null, "", `#${place.deal.id}-${place.frame}`);
  }
}

const viewers = all(document, ".game").map((game) => new Viewer(game));
const followAddress = () => viewers.some((viewer) => viewer.open(location.hash));
followAddress();
addEventListener("hashchange", followAddress);

addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "back", ArrowRight: "on" }[event.key];
  if (!way || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  viewers.find(({ game }) => game.getBoundingClientRect().bottom > innerHeight / 3)?.go(way);
});
