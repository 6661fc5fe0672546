/** The progress page: while games wait to be graded, shows how far that has come. */

import { find } from "../dom.js";
import { askPatiently, place } from "./asking.js";

const status = document.getElementById("grading");
if (status) {
  const { html } = await askPatiently(status, status.dataset.report ?? "");
  status.remove();
  place(find("#report", HTMLElement), html);
}
