// Serves one whole release from a cache, and keeps no file that does not match its hash. scripts/lib/seal-site
// defines RELEASE above this line. Under `trunk serve` it lists no files, so nothing is cached.

/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// The scope keeps the caches of two copies on one host apart.
const PREFIX = `tictactoe ${scope} `;
const CACHE = PREFIX + RELEASE.hash;
const INDEX = "index.html";
const FILES = Object.keys(RELEASE.files);

const isPage = (/** @type {string} */ path) => path.endsWith(".html");

/** Other pages than the index, and other languages than its own, are kept only once they have been used. */
const isOptional = (/** @type {string} */ path) =>
  isPage(path) ? path !== INDEX : path.startsWith(`${RELEASE.folder}languages/`) && !path.endsWith("/en.json");

/** The game runs without the rest, which comes from www/public, and a host may hold some of that back. */
const isEssential = (/** @type {string} */ path) => path === INDEX || path.startsWith(RELEASE.folder);

const addressOf = (/** @type {string} */ path) => new URL(path, scope).href;

/** The file of this release that an address means, if any. Some hosts leave `.html` out. */
function pathAt(/** @type {string} */ url) {
  const plain = url.replace(/[?#].*/, "");
  return plain === scope ? INDEX : FILES.find((path) => [plain, `${plain}.html`].includes(addressOf(path)));
}

/** This copy's caches from earlier releases, oldest first. */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Some hosts rewrite a page's links, so its hash leaves them out. scripts/lib/seal-site does the same. */
const withoutLinks = (/** @type {string} */ page) => new TextEncoder().encode(page.replace(/<a [^>\n]*>|\.html|\n/g, ""));

/**
 * @param {string} path
 * @param {Response} response
 */
async function isIntact(path, response) {
  const copy = response.clone();
  const bytes = isPage(path) ? withoutLinks(await copy.text()) : await copy.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === RELEASE.files[path];
}

/** Fetches a file past the HTTP cache, and fails unless it is this release's. */
async function download(/** @type {string} */ path) {
  // A host may serve a page under only one of its two addresses.
  for (const url of new Set([addressOf(path), addressOf(path.replace(/^index\.html$|\.html$/, ""))])) {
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
  return FILES.filter((path) => isOptional(path) && !isPage(path) && wasKept(path));
}

/** Stores either all that the game needs, or nothing. */
async function install() {
  const paths = [...FILES.filter((path) => isEssential(path) && !isOptional(path)), ...(await languagesInUse())];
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
  await Promise.allSettled(FILES.filter((path) => !isEssential(path) && !isOptional(path)).map(obtain));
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
  const wanted = used.map(pathAt);
  return Promise.allSettled(FILES.filter((path) => !isOptional(path) || wanted.includes(path)).map(obtain));
}

/**
 * For a file of this release that cannot be had. If the host has moved on, so have its pages, and with no host the
 * index can stand in for any of them. The release's folder admits no substitutes.
 * @param {string} path
 * @param {Request} request
 */
async function substitute(path, request) {
  if (path.startsWith(RELEASE.folder)) return Response.error();
  return fetch(request).catch(() => (isPage(path) ? obtain(INDEX) : Response.error()));
}

/** @param {Request} request */
async function respond(request) {
  const path = pathAt(request.url);
  if (path) return obtain(path).catch(() => substitute(path, request));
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
