/**
 * A second tap or key press never answers a question that has not been seen.
 *
 * A press repeats the one before if the finger has stayed where it was, or if no key has moved the
 * focus. It is dropped if it comes too soon after that press, or too soon after what it hits has
 * appeared. Every page gets this through site.js, and need do nothing but this:
 *
 * - Ask a new question with new elements, or by taking `hidden`, `inert`, `disabled` or `aria-busy`
 *   off those that stay.
 * - Give `data-repeats="NAME"` to a control that is meant to be pressed in quick succession.
 */

/** Longer than a double tap, and shorter than reading a question and answering it. */
const UNSEEN_MS = 500;
/** How far a finger drifts between the two taps of a double tap. */
const SAME_PLACE_PX = 32;
/** A form that has been sent waits this long for its answer before it can be sent again. */
const SENDING_MS = 8000;
const PRESSING_KEYS = ["Enter", " "];

/**
 * @typedef {object} Press
 * @property {number} at
 * @property {{x: number, y: number} | "key" | "anywhere"} place
 * @property {string} [repeats]
 */

/** @type {Press | null} at first, the press that led to this page */
let last = { at: performance.now(), place: "anywhere" };
/** @type {{by: EventTarget | null, at: number} | null} */
let sent = null;
/** @type {WeakMap<Node, number>} */
const appearedAt = new WeakMap();

new MutationObserver((changes) => {
  const now = performance.now();
  for (const { type, target, addedNodes } of changes) {
    for (const node of type === "attributes" ? [target] : addedNodes) appearedAt.set(node, now);
  }
}).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "inert", "disabled", "aria-busy", "open"],
});

/**
 * @param {Press} press
 * @param {Element} target
 */
function isUnseen(press, target) {
  if (!last || !staysPut(last.place, press.place)) return false;
  if (press.repeats !== undefined && press.repeats === last.repeats) return false;
  let since = last.at;
  for (let part = /** @type {Node | null} */ (target); part; part = part.parentNode) {
    since = Math.max(since, appearedAt.get(part) ?? 0);
  }
  return press.at - since < UNSEEN_MS;
}

/**
 * @param {Press["place"]} before
 * @param {Press["place"]} now
 */
function staysPut(before, now) {
  if (before === "anywhere" || typeof now === "string") return true;
  return before !== "key" && Math.hypot(now.x - before.x, now.y - before.y) < SAME_PLACE_PX;
}

/** @param {Element} target */
function repeatsOf(target) {
  return target.closest("[data-repeats]")?.getAttribute("data-repeats") ?? undefined;
}

/** @param {MouseEvent} event */
function clicked(event) {
  const { target, timeStamp, detail, clientX, clientY } = event;
  if (!event.isTrusted || !(target instanceof Element)) return;
  // A label passes the click on to its control, and it is judged there.
  const control = target.closest("label")?.control;
  if (control && control !== target) return;
  /** @type {Press} */
  const press = {
    at: timeStamp,
    place: detail === 0 ? "key" : { x: clientX, y: clientY },
    repeats: repeatsOf(target),
  };
  if (isUnseen(press, target)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = press;
  }
}

/** @param {KeyboardEvent} event */
function keyPressed(event) {
  const { target } = event;
  if (!PRESSING_KEYS.includes(event.key)) last = null;
  else if (event.repeat && target instanceof Element && target.matches("button, a, summary")) {
    if (repeatsOf(target) === undefined) event.preventDefault();
  }
}

/** @param {SubmitEvent} event */
function submitted(event) {
  if (event.defaultPrevented) return;
  const by = event.submitter ?? event.target;
  if (sent?.by === by && event.timeStamp - sent.at < SENDING_MS) event.preventDefault();
  else sent = { by, at: event.timeStamp };
}

addEventListener("click", clicked, true);
addEventListener("keydown", keyPressed, true);
addEventListener("submit", submitted);
addEventListener("pageshow", () => {
  sent = null;
});
