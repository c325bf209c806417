import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, host } from "./support/server.js";
import { TWO, expect, test } from "./support/test.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** A copy of the site whose page and style sheet both say which release they belong to. */
function release(folder, name) {
  cpSync(DIST, folder, { recursive: true });
  const style = readdirSync(folder).find((file) => file.endsWith(".css"));
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  edit(style, (css) => `${css}:root{--release:${name}}`);
  renameSync(join(folder, style), join(folder, `style-${name}.css`));
  edit("index.html", (html) => html.replace(style, `style-${name}.css`).replace("<title>", `<title>${name} `));
  rmSync(join(folder, "service-worker.js"));
  execFileSync("scripts/lib/finish-site", { env: { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "copy" } });
  return folder;
}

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

test("a new release takes over whole, past max-age, without disturbing a game", async ({ game, page }, info) => {
  const site = await host({ mounts: { "/": release(info.outputPath("old"), "old") }, headers: { "Cache-Control": "max-age=600" } });
  const running = () =>
    page.evaluate(() => [document.title.split(" ")[0], getComputedStyle(document.body).getPropertyValue("--release")]);
  await game.open(TWO, site.url);
  await controlled(page);
  for (const name of ["new", "newer"]) {
    const before = await running();
    site.mounts["/"] = release(info.outputPath(name), name);
    await page.addInitScript(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.updated = true)));
    await game.reload();
    await page.waitForFunction(() => window.updated);
    await game.click(name === "new" ? "5" : "1");
    expect(await running()).toEqual(before);
    await game.reload();
    expect(await running()).toEqual([name, name]);
  }
  expect(await game.moves()).toBe("5 1");
  expect(await cacheNames(page)).toHaveLength(2);
  await site.close();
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

test("before the wasm arrives the board is there in the saved theme, and a click is kept", async ({ game, page, friend }) => {
  await friend.open({ ...TWO, theme: "dark" });
  const storage = await friend.page.evaluate(() => ({ ...localStorage }));
  await page.addInitScript((storage) => Object.assign(localStorage, storage), storage);
  const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(game.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 23, 29)");
  await game.$("#game").selectOption("misere");
  await game.click("5");
  await expect(game.cell(5)).toHaveAttribute("data-pending");
  const box = await game.board.boundingBox();
  await (await request).continue();
  await expect(game.cell(5)).toHaveAttribute("data-mark", "x");
  await expect(game.$("#goal")).toContainText("Misère");
  expect(await game.board.boundingBox()).toEqual(box);
});

test("the page says so if the wasm cannot load", async ({ game, page, problems }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(game.url);
  await expect(game.error).toContainText("could not load");
  problems.length = 0;
});

test("the page says so if JavaScript is off", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  await expect(page.locator("noscript p")).toBeVisible();
  await page.close();
});
