/** Other pages are shown within the table's, since leaving it would make this player away. */

import { element } from "../dom.js";
import { _ } from "../language.js";

/**
 * The parts of one of our pages that a selector names, or else a sentence on what went wrong.
 * @param {string} address
 * @param {string} selector
 * @returns {Promise<Element[]>}
 */
export async function partsOf(address, selector) {
  try {
    const response = await fetch(address);
    if (!response.ok) return [element("p", "problem", (await response.json()).error)];
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return [...page.querySelectorAll(selector)];
  } catch {
    return [element("p", "problem", _("The server cannot be reached."))];
  }
}
