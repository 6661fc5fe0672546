/** What every page needs. */

import "./dialog.js";
import { locale } from "./language.js";
import "./phone/install.js";
import "./preferences.js";
import "./second-tap.js";

// The server knows only UTC.
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

// Older Safari skips media queries when a page with container queries is turned sideways, until
// something else needs a layout (WebKit bug 310086).
addEventListener("resize", () => {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.getBoundingClientRect();
  probe.remove();
});
