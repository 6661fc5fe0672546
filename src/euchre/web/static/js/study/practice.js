/** The Practice page: starts the daily duplicate, and has the latest games searched for puzzles. */

import { find } from "../dom.js";
import { askPatiently, place, posted } from "./asking.js";
import { rememberedPace } from "./pace.js";

document.getElementById("start-daily")?.addEventListener("click", async () => {
  const status = find("#daily-status", HTMLElement);
  const { url } = await askPatiently(status, "/practice/daily", posted({ pace: rememberedPace() }));
  location.assign(url);
});

const found = await askPatiently(
  find("#search-status", HTMLElement),
  "/practice/search",
  posted({}),
);
place(find("#puzzle-count", HTMLElement), found.html);
