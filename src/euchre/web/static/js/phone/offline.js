/** The page for a server that is out of reach. It gives way as soon as the server answers. */

const RETRY_MS = 5000;

async function tryAgain() {
  const answer = await fetch("/healthz").catch(() => null);
  if (answer?.ok && location.pathname !== "/offline") location.reload();
}

setInterval(() => document.hidden || tryAgain(), RETRY_MS);
addEventListener("online", tryAgain);

// As storage.js keeps it. Importing that would be one more file to have at hand.
try {
  const preferences = JSON.parse(localStorage.getItem("best-bower.1.preferences") ?? "{}");
  document.documentElement.dataset.textSize = preferences["text-size"];
} catch {
  // The usual size will do.
}

export {};
