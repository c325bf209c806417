// The site on hosts of all kinds, and offline.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheNames, cachedPaths, controlled, folderOf, release, update } from "./support/releases.js";
import { DIST, host } from "./support/server.js";
import { TWO, expect, test } from "./support/test.js";

test("it runs at the root, with wasm sent under the wrong type", async ({ game }) => {
  const site = await host({ types: { ".wasm": "application/octet-stream" } });
  await game.open(TWO, site.url);
  await game.play("5");
  expect(await game.marks()).toBe("....x....");
  await site.close();
});

test("it is installable, and works with the host gone after one visit", async ({ game, page, context, problems }) => {
  const site = await host({ at: "/ttt/" });
  await game.open(TWO, site.url);
  await game.play("5");
  await controlled(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const icon of JSON.parse(data).icons) expect((await page.request.get(site.url + icon.src)).ok()).toBe(true);
  await site.close();
  await game.open({}, `${site.url}index.html?from=home`);
  await game.play("1");
  expect(await game.marks()).toBe("o...x....");
  // The browser may report its failed look for a new service worker.
  expect(problems.splice(0).filter((problem) => !/fetching the script/.test(problem))).toEqual([]);
});

test("an app that is installed from a page in Spanish opens in Spanish, also offline", async ({ game, page, context, problems }) => {
  const site = await host({ at: "/ttt/" });
  await game.open({}, `${site.url}five.es.html`);
  await controlled(page);
  const { errors, data, url } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).name]).toEqual([[], "Tres en raya"]);
  await expect.poll(async () => (await cachedPaths(page)).join()).toContain("languages/es.json");
  await site.close();
  const app = await context.newPage();
  await app.goto(new URL(JSON.parse(data).start_url, url).href);
  await expect(app.locator("html")).toHaveAttribute("lang", "es");
  problems.length = 0;
});

test("two copies on one host share neither saves nor caches", async ({ game, page }) => {
  const site = await host({ mounts: { "/ttt/": DIST, "/": DIST } });
  await game.open(TWO, site.url);
  await game.play("5");
  await controlled(page);
  await game.open({}, `${site.url}ttt/`);
  expect(await game.moves()).toBe("");
  await expect.poll(() => cacheNames(page)).toHaveLength(2);
  await game.open({}, `${site.url}index.html`);
  expect(await game.moves()).toBe("5");
  await site.close();
});

const redirect = (to) => () => ({ status: 301, headers: { Location: to } });
const missing = () => ({ status: 404 });

/** As Netlify's Pretty URLs do. */
const rewriteLinks = (right) => ({ ...right, body: String(right.body).replace(/<a href="([\w.-]+)\.html"([^>]*)>/g, "<a$2 href='/$1'>") });

const QUIRKS = {
  "rewrites the links in its pages": { faults: { "/": rewriteLinks, "/index.html": rewriteLinks }, start: "" },
  "redirects / to /index.html": { faults: { "/": redirect("/index.html") }, start: "" },
  "redirects /index.html to /": { faults: { "/index.html": redirect("/") }, start: "index.html" },
  "has no directory index": { faults: { "/": missing }, start: "index.html" },
  "does not serve _headers": { faults: { "/_headers": missing }, start: "" },
};

for (const [quirk, { faults, start }] of Object.entries(QUIRKS)) {
  test(`on a host that ${quirk}, it runs, updates and works offline`, async ({ game, page, problems }) => {
    const site = await host({ mounts: { "/": release("old") }, faults });
    await game.open(TWO, site.url + start);
    await game.play("5");
    await controlled(page);
    site.mounts["/"] = release("new");
    await game.open({}, site.url + start);
    await update(page);
    await site.close();
    for (const address of ["", "index.html"]) {
      await game.open({}, site.url + address);
      await expect(game.$("html")).toHaveAttribute("data-release", "new");
      expect(await game.moves()).toBe("5");
    }
    problems.length = 0;
  });
}

const DAMAGE = {
  emptied: async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  damaged: async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) await cache.put(request, new Response("<p>Not found"));
  },
};

for (const [state, damage] of Object.entries(DAMAGE)) {
  test(`a cache that is ${state} heals itself`, async ({ game, page, problems }) => {
    const site = await host();
    await game.open(TWO, site.url);
    await controlled(page);
    const whole = await cachedPaths(page);
    await page.evaluate(damage);
    await game.reload();
    await expect.poll(() => cachedPaths(page)).toEqual(whole);
    await site.close();
    await game.reload();
    expect(await page.evaluate(() => window.wasmBindings.think("classic", "1 5 2", { level: "perfect" }))).toMatchObject({ move: "3" });
    problems.length = 0;
  });
}

test("only the page and what it names are fetched before the game runs, each once", async ({ game, page }) => {
  const folder = release("one");
  const files = `/${folderOf(folder)}/`;
  const site = await host({ mounts: { "/": folder } });
  const wasm = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect.poll(() => site.requests).toContain(`${files}tictactoe.js`);
  expect(site.requests.filter((path) => path.includes("on-demand"))).toEqual([]);
  await (await wasm).continue();
  await game.ready();
  await controlled(page);
  const beforeOffline = site.requests.slice(0, site.requests.indexOf("/service-worker.js"));
  const needed = ["fallback.js", "tictactoe.js", "tictactoe_bg.wasm"];
  const isNeeded = (path) => path.startsWith(files) && !/on-demand\/(styles|art)|fonts|languages/.test(path);
  expect(beforeOffline.filter(isNeeded).sort()).toEqual(needed.map((file) => files + file));
  await site.close();
});

test("files that load on demand work offline, and languages once they have been used", async ({ game, page, problems }) => {
  const site = await host({ mounts: { "/": release("one") } });
  const read = (path) => page.evaluate((path) => fetch(window.ticTacToe.address(path)).then((file) => file.text(), () => null), path);
  // The first language is fetched before there is a service worker to see it.
  await page.addInitScript(() => addEventListener("load", () => fetch(window.ticTacToe.address("languages/aa.json"))));
  await game.open({}, site.url);
  await controlled(page);
  await read("languages/bb.json");
  await expect.poll(async () => (await cachedPaths(page)).filter((path) => /languages\/(?!en)/.test(path))).toHaveLength(2);
  await site.close();
  await game.reload();
  for (const path of ["on-demand/deep/er.txt", "languages/aa.json", "languages/bb.json"]) expect(await read(path)).toBe('"one"');
  expect(await read("languages/cc.json")).toBeNull();
  problems.length = 0;
});

test("the first styles are in the page, minified, and the same as the file for a strict policy", () => {
  const [page, sheet] = ["index.html", `${folderOf(DIST)}/styles/all.css`].map((file) => readFileSync(join(DIST, file), "utf8"));
  expect(page.replace(/<noscript>.*?<\/noscript>/, "")).not.toMatch(/<link [^>]*stylesheet/);
  expect(page).toContain(sheet.slice(0, 500));
  expect(sheet).not.toMatch(/\n.|\/\*/);
});
