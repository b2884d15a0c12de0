// The service worker, which keeps one whole version of the site for use with no network.
// `shmath site` puts it beside index.html, under a line that defines SITE.
const worker = /** @type {any} */ (self);
const [VERSION, DIGESTS] = SITE;
const { scope } = worker.registration;
const FAMILY = `shmath ${scope} `; // other sites may share this origin
const CACHE = FAMILY + VERSION;

/** @param {Response | undefined} response @param {string} path */
async function isWhole(response, path) {
  if (!response?.ok) return false;
  // Some hosts add to a page, so it is known by the version that it names.
  if (!path) return (await response.clone().text()).includes(VERSION);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === DIGESTS[path];
}

/** @param {string} path */
async function obtain(path) {
  const kept = await caches.match(scope + path);
  if (await isWhole(kept, path)) return /** @type {Response} */ (kept);
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const fresh = await fetch(scope + path, { cache });
    if (!(await isWhole(fresh, path))) continue;
    // A new response, since a redirected one may not answer a navigation.
    return new Response(await fresh.blob(), {
      headers: { "Content-Type": fresh.headers.get("Content-Type") ?? "" },
    });
  }
  throw new Error(`${path} is not this version's`);
}

async function install() {
  const paths = ["", ...Object.keys(DIGESTS)];
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, n) => cache.put(scope + path, responses[n])));
}

/**
 * Where it can, the browser takes whatever is in a folder straight from the cache, which spares
 * each of a hundred files its way through this worker.
 * @param {any} event
 */
async function route(event) {
  await event.addRoutes?.({ condition: { urlPattern: "*/*" }, source: { cacheName: CACHE } });
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {Promise<unknown> | undefined} */
let mending;

/** @param {string} path @param {any} event */
async function answer(path, event) {
  const kept = await caches.match(scope + path, { cacheName: CACHE });
  if (kept) return kept;
  // The cache was emptied. Another version's file is better than none, and brings the update.
  mending ??= install()
    .catch(() => {})
    .then(() => (mending = undefined));
  event.waitUntil(mending);
  return obtain(path).catch(() => fetch(scope + path));
}

/** An update takes over only for a page that asks from Home, and has no other tab beside it. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((/** @type {{url: string}} */ tab) => tab.url.startsWith(scope)).length <= 1)
    await worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([route(event).catch(() => {}), install()]));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => {
  const { url, method } = event.request;
  const path = url
    .split(/[?#]/)[0]
    .slice(scope.length)
    .replace(/^index\.html$/, "");
  if (method === "GET" && url.startsWith(scope) && (!path || path in DIGESTS))
    event.respondWith(answer(path, event));
};
