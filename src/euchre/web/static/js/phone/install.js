/** The site on the home screen: the page for a server out of reach, and the offer to install. */

// The page is kept in one language, and a new address has the worker fetch it again.
if (location.protocol === "https:") {
  const address = `/service-worker.js?lang=${document.documentElement.lang}`;
  // Private windows refuse, and lose nothing but that page.
  navigator.serviceWorker?.register(address).catch(() => {});
}

addEventListener("beforeinstallprompt", (event) => {
  // Left alone, the browser's own bar would cover the hand in the middle of a game.
  event.preventDefault();
  const button = document.getElementById("install");
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    /** @type {Event & {prompt: () => void}} */ (event).prompt();
  };
});

export {};
