// Releases to update between, and what the browser has kept of them.
import { test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DIST } from "./server.js";

export const filesOf = (site) => readdirSync(site, { recursive: true }).filter((file) => statSync(join(site, file)).isFile());

/** The name of a site's hashed folder. */
export const folderOf = (site) => readdirSync(site).find((name) => name.startsWith("release-"));

/** What can be added to a file of each type without harm. For wasm that is a custom section. */
const signature = (file, name) =>
  ({
    css: `:root{--release:${name}}`,
    js: `\n//${name}`,
    wasm: Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]),
  })[file.split(".").pop()] ?? "";

const EXTRAS = ["_headers", "release/on-demand/deep/er.txt", ...["aa", "bb", "cc"].map((id) => `release/languages/${id}.json`)];

/** A copy of the site in which the pages and all the code say which release they belong to. */
export function release(name, editPage = (page) => page, site = test.info().outputPath(name)) {
  cpSync(DIST, site, { recursive: true });
  rmSync(join(site, "service-worker.js"));
  renameSync(join(site, folderOf(DIST)), join(site, "release"));
  for (const file of readdirSync(site).filter((file) => file.endsWith(".html"))) {
    const page = editPage(readFileSync(join(site, file), "utf8"));
    writeFileSync(join(site, file), page.replaceAll(folderOf(DIST), "release").replace("<html", `$& data-release="${name}"`));
  }
  for (const file of filesOf(site)) appendFileSync(join(site, file), signature(file, name));
  for (const file of EXTRAS) {
    mkdirSync(dirname(join(site, file)), { recursive: true });
    writeFileSync(join(site, file), JSON.stringify(name));
  }
  execFileSync("scripts/lib/seal-site", [site]);
  return site;
}

/** Such a copy, with the first release's service worker. */
export function firstRelease(name) {
  const site = release(name);
  const files = filesOf(site).filter((file) => file !== "service-worker.js").map((file) => file.replace("index.html", ""));
  const source = readFileSync(new URL("first-service-worker.js", import.meta.url), "utf8");
  writeFileSync(join(site, "service-worker.js"), `const RELEASE = ${JSON.stringify({ hash: name, files, hashed: [] })};\n${source}`);
  return site;
}

export const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The paths in the newest cache, less any that hold an error page. */
export const cachedPaths = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).at(-1);
    if (!name) return [];
    const cache = await caches.open(name);
    const paths = [];
    for (const request of await cache.keys()) {
      if (!(await (await cache.match(request)).text()).startsWith("<p>Not found")) paths.push(new URL(request.url).pathname);
    }
    return paths.sort();
  });

/** Looks for a new release, and waits until it has taken over or been turned down. */
export const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    while (registration.installing || registration.waiting || registration.active.state !== "activated") {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
