/** Small helpers for building pages. Strings only ever become text nodes, never markup. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, string>} */
const SUIT_OF_SYMBOL = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] a string is the class
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (value === true) made.setAttribute(name, "");
    else if (value !== false && value != null) made.setAttribute(name, String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string | Attributes} attributes
 * @param {(event: MouseEvent) => void} onClick
 * @param {Child[]} children
 */
export function button(attributes, onClick, ...children) {
  const made = element("button", attributes, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/**
 * A decorative picture from templates/parts/icons.html.
 * @param {string} name
 */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", `icon icon-${name}`);
  picture.setAttribute("aria-hidden", "true");
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `#icon-${name}`);
  picture.append(use);
  return picture;
}

/**
 * Text that only a screen reader gets.
 * @param {string} text
 */
export function spoken(text) {
  return element("span", "spoken", text);
}

/**
 * A sentence in which each card, such as J♦, looks like a little card.
 * @param {string} text
 */
export function withCards(text) {
  const parts = text.split(/((?:10|[789A-Z])[♣♦♥♠])/).map((part, index) => {
    if (index % 2 === 0) return part;
    return element("b", `inline-card suit-${SUIT_OF_SYMBOL[part.slice(-1)]}`, `${part}\ufe0e`);
  });
  return element("span", {}, ...parts);
}

/**
 * The element that the page's template promises.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} [within]
 * @returns {Kind}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refill an element only if its data has changed, so that focus and animations survive.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function redraw(parent, data, draw) {
  const key = JSON.stringify(data ?? null);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  fill(parent, ...draw());
}

/**
 * Scroll no further than it takes to see something.
 * @param {Element} part
 */
export function reveal(part) {
  part.scrollIntoView({ block: "nearest" });
}
