/** What this browser remembers. Storage may be blocked or full; nothing depends on it. */

const PREFIX = "best-bower.1.";

/**
 * Safari empties a site's storage after a week without a visit. So the server is given a copy of a
 * player's choices, which it keeps in a cookie and puts into every page.
 */
let copy = document.documentElement.dataset.choices ?? "";

/**
 * @param {string | null} text
 * @returns {Record<string, unknown>}
 */
function parsed(text) {
  try {
    const value = JSON.parse(text ?? "{}");
    return value && typeof value === "object" ? value : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function recall(key) {
  const copied = JSON.stringify(parsed(copy)[key] ?? {});
  try {
    return parsed(localStorage.getItem(PREFIX + key) ?? copied);
  } catch {
    return parsed(copied);
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} values merged into what is there
 */
export function remember(key, values) {
  const merged = { ...recall(key), ...values };
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(merged));
  } catch {
    // The choice still holds for this page.
  }
  const lasting = ["preferences", "new-game", `new-game.${recall("new-game").form}`];
  if (!lasting.includes(key)) return;
  const choices = lasting.map((each) => [each, each === key ? merged : recall(each)]);
  const body = JSON.stringify(Object.fromEntries(choices));
  if (body === copy) return;
  copy = body;
  // Several choices may be made in one go, and answers could arrive in any order.
  queueMicrotask(() => {
    if (body === copy) fetch("/choices", { method: "POST", body, keepalive: true }).catch(() => {});
  });
}
