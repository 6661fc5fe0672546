/** What the coach's ordinary pages share: parts that load later, exports, dates, and sharing. */

import { showDialog } from "../dialog.js";
import { element, find } from "../dom.js";
import { _, locale } from "../language.js";
import { askPatiently, place } from "./asking.js";

const THANKS_MS = 2500;

for (const part of document.querySelectorAll("[data-load]")) {
  if (!(part instanceof HTMLElement)) continue;
  askPatiently(part, part.dataset.load ?? "").then(({ html }) => place(part, html));
}

for (const link of document.querySelectorAll("[data-prepare]")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const status = find("#export-status", HTMLElement);
    if (status.querySelector("progress")) return;
    location.assign((await askPatiently(status, link.getAttribute("data-prepare") ?? "")).url);
  });
}

for (const day of document.querySelectorAll("[data-day]")) {
  const date = new Date(day.getAttribute("data-day") ?? "");
  day.textContent = date.toLocaleDateString(locale, {
    dateStyle: "long",
    timeZone: "UTC",
  });
}

// An empty data-share stands for this page's address.
document.addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("[data-share]");
  if (pressed) share(pressed.getAttribute("data-share") || location.href, pressed);
});

/**
 * @param {string} text
 * @param {Element} pressed
 */
async function share(text, pressed) {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      sayCopied(pressed);
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // Over plain HTTP on a home network, browsers offer neither.
    const field = element("textarea", { readonly: true, rows: 5, "aria-label": _("Copy this") });
    field.value = text;
    showDialog(_("Copy this"), field);
    field.select();
  }
}

/** @param {Element} pressed */
function sayCopied(pressed) {
  const label = pressed.querySelector("span");
  if (!label || label.hasAttribute("aria-live")) return;
  const usual = label.textContent;
  label.setAttribute("aria-live", "polite");
  label.textContent = _("Copied");
  setTimeout(() => {
    label.removeAttribute("aria-live");
    label.textContent = usual;
  }, THANKS_MS);
}
