/** Nobody touches the big screen, so a list that is too long for it turns its own pages. */

const PAGE_MS = 8000;
/** The last line of one page is the first of the next. */
const OVERLAP = 0.85;

setInterval(() => {
  for (const pane of document.querySelectorAll(".pane:not(:hover, :focus)")) {
    const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 2;
    pane.scrollTo({ top: isAtEnd ? 0 : pane.scrollTop + OVERLAP * pane.clientHeight });
  }
}, PAGE_MS);

function stayAwake() {
  navigator.wakeLock?.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
