/** Shows a page of our own when the server is out of reach. It keeps nothing else. */

const worker = /** @type {any} TypeScript cannot mix a worker's types with a page's. */ (self);
const CACHE = "offline";
const PAGE = "/offline";
/** What a proxy or a tunnel answers in the place of a server that is down. */
const NO_SERVER = [502, 504, 530];
const PATIENCE_MS = 4000;

async function keepPage() {
  const [cache, page] = await Promise.all([caches.open(CACHE), fetch(PAGE)]);
  if (!page.ok) throw new Error(`${PAGE} answered ${page.status}`);
  const files = (await page.clone().text()).match(/\/static\/[^"]+/g) ?? [];
  await cache.addAll([...new Set(files)]);
  await cache.put(PAGE, page);
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { ignoreVary: true });
}

/**
 * A proxy holds a request while it waits for a restart, and a phone with a poor signal as long.
 * @param {AbortSignal} answered
 * @returns {Promise<Response>} settles only if the server seems gone, and not if one page is slow
 */
function silence(answered) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      fetch("/healthz", { signal }).catch(() => resolve(Response.error()));
    }, PATIENCE_MS);
    answered.addEventListener("abort", () => clearTimeout(timer));
  });
}

/** @param {Request} request */
async function visit(request) {
  const answered = new AbortController();
  const asked = fetch(request).catch(() => Response.error());
  const answer = await Promise.race([asked, silence(answered.signal)]);
  answered.abort();
  if (answer.type !== "error" && !NO_SERVER.includes(answer.status)) return answer;
  return (await kept(PAGE)) ?? asked;
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(keepPage().then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(visit(request));
  else if (request.url.endsWith("?offline")) {
    event.respondWith(kept(request.url).then((file) => file ?? fetch(request)));
  }
});
