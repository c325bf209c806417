// Serves one whole release from a cache, and keeps no file that does not match its hash. scripts/lib/seal-site
// defines RELEASE above this line. Under `trunk serve` it lists no files, so nothing is cached.

/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// The scope keeps the caches of two copies on one host apart.
const PREFIX = `tictactoe ${scope} `;
const CACHE = PREFIX + RELEASE.hash;
const PAGE = "index.html";
const FILES = Object.keys(RELEASE.files);

/** A language is kept only once it has been used. */
const isLanguage = (/** @type {string} */ path) => path.startsWith(`${RELEASE.folder}languages/`);

/** The game runs without the rest, which comes from www/public, and a host may hold some of that back. */
const isEssential = (/** @type {string} */ path) => path === PAGE || path.startsWith(RELEASE.folder);

const addressOf = (/** @type {string} */ path) => new URL(path, scope).href;

/** The file of this release that an address means, if any. */
function pathAt(/** @type {string} */ url) {
  const plain = url.replace(/[?#].*/, "");
  return plain === scope ? PAGE : FILES.find((path) => addressOf(path) === plain);
}

/** This copy's caches from earlier releases, oldest first. */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function isIntact(path, response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === RELEASE.files[path];
}

/** Fetches a file past the HTTP cache, and fails unless it is this release's. */
async function download(/** @type {string} */ path) {
  // A host may serve the page under only one of its two addresses.
  for (const url of path === PAGE ? [addressOf(PAGE), scope] : [addressOf(path)]) {
    const response = await fetch(url, { cache: "reload" }).catch(() => undefined);
    // A copy, since a browser refuses a page that remembers having been redirected.
    if (response?.ok && (await isIntact(path, response))) return new Response(await response.blob(), response);
  }
  throw new Error(`The host does not have this release's ${path}.`);
}

/** The file from the cache, or from the host if the cache has lost or damaged it. */
async function obtain(/** @type {string} */ path) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(addressOf(path), { ignoreVary: true });
  if (cached && (await isIntact(path, cached).catch(() => false))) return cached;
  const response = await download(path);
  // With storage full, the file still serves this visit.
  await cache.put(addressOf(path), response.clone()).catch(() => {});
  return response;
}

/** This release's files for the languages that earlier releases have kept. */
async function languagesInUse() {
  const kept = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const wasKept = (/** @type {string} */ path) =>
    kept.flat().some(({ url }) => url.endsWith(`/${path.slice(RELEASE.folder.length)}`));
  return FILES.filter((path) => isLanguage(path) && wasKept(path));
}

/** Stores either all that the game needs, or nothing. */
async function install() {
  const paths = [...FILES.filter((path) => isEssential(path) && !isLanguage(path)), ...(await languagesInUse())];
  const responses = await Promise.all(paths.map(download));
  // A release that comes back must count as the newest.
  await caches.delete(CACHE);
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(paths.map((path, index) => cache.put(addressOf(path), responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await Promise.allSettled(FILES.filter((path) => !isEssential(path)).map(obtain));
  await worker.skipWaiting();
}

/** The release before this one stays, for the pages that still run it. */
async function activate() {
  const older = await olderCaches();
  const stale = FILES.length > 0 ? older.slice(0, -1) : older;
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Fetches whatever the cache lacks.
 * @param {string[]} used The addresses that a page has asked for, perhaps before this worker served it.
 */
function restock(used) {
  return Promise.allSettled(FILES.filter((path) => !isLanguage(path) || used.includes(addressOf(path))).map(obtain));
}

/** @param {Request} request */
async function respond(request) {
  const path = pathAt(request.url);
  // If the host has moved on, so has its page. The release's folder admits no substitutes.
  if (path) return obtain(path).catch(() => (path.startsWith(RELEASE.folder) ? Response.error() : fetch(request)));
  for (const cacheName of await olderCaches()) {
    const response = await caches.match(request.url, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(restock(Array.isArray(event.data) ? event.data : [])));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope) && FILES.length > 0) event.respondWith(respond(event.request));
});
