// Keeps the site for use offline. `cargo xtask dist` puts what dist.d.ts declares ahead of this file.
// Boards are in IndexedDB, which nothing here touches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin, where there may be other sites and other copies of this one.
const FAMILY = `checkbox-life ${scope} `;
const CACHE = FAMILY + VERSION;

/** Fetches a whole version. If any file is missing, the version before stays in use. */
async function install() {
  const cache = await caches.open(CACHE);
  // See register.js.
  const language = worker.location.search.slice(1);
  const files = language ? FIRST_FILES.concat(TRANSLATIONS[language] ?? []) : FILES;
  const kept = files.map(async (file) => {
    // A file with its version in its name need not be downloaded again. For the others, the query
    // gets past a host's own cache of the version before.
    const isVersioned = /\.(wasm|ftl)$/.test(file);
    const response = await (isVersioned ? fetch(file, { cache: "force-cache" }) : fetch(`${file}?${VERSION}`));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // A copy, because a browser refuses to show a kept page that came by a redirect.
    await cache.put(file, new Response(response.body, response));
  });
  await Promise.all(kept);
  // Open pages have their wasm, so they run on undisturbed.
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === scope ? "index.html" : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
