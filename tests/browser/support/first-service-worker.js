// The service worker of release 1.0.0, which players still have. It never changes.

/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// The scope keeps the caches of two copies on one host apart.
const PREFIX = `tictactoe ${scope} `;
const CACHE = PREFIX + RELEASE.hash;

/** This copy's caches from earlier releases, oldest first. */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Fetches every file past the HTTP cache, and stores either all of them or none. */
async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(RELEASE.files.map((file) => new Request(scope + file, { cache: "reload" })));
    // A host in mid-deployment may have sent another release's page.
    const page = await (await cache.match(scope))?.text();
    if (page !== undefined && !RELEASE.hashed.every((file) => page.includes(file))) {
      throw new Error("The page belongs to another release.");
    }
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** The release before this one stays, for a page that is loading it at this moment. */
async function activate() {
  const older = await olderCaches();
  const stale = RELEASE.files.length > 0 ? older.slice(0, -1) : older;
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  for (const cacheName of [CACHE, ...(await olderCaches())]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && RELEASE.files.length > 0) event.respondWith(respond(event.request));
});
