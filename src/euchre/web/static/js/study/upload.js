/** Sends a chosen or dropped file to be reviewed. */

import { fill, find } from "../dom.js";
import { _ } from "../language.js";
import { ask, problem, Refusal, showWaiting } from "./asking.js";

const chooser = find("#file", HTMLInputElement);
const status = find("#upload-status", HTMLElement);
status.dataset.waiting = _("Reading the file…");

// The input covers its whole frame, so a file that is dropped there arrives as a change too.
chooser.addEventListener("change", sendChosen);
// On a slow line, the file may have been chosen before this script arrived.
sendChosen();

async function sendChosen() {
  const file = chooser.files?.[0];
  if (!file) return;
  try {
    if (file.size > Number(chooser.dataset.mostBytes)) throw new Refusal(chooser.dataset.tooLarge);
    const url = `/uploads?${new URLSearchParams({ name: file.name })}`;
    const answer = await ask(url, { method: "POST", body: file }, showWaiting(status));
    status.replaceChildren();
    location.assign(answer.url);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(status, problem(error.message));
  } finally {
    // So that the same file can be chosen again, once it is mended.
    chooser.value = "";
  }
}
