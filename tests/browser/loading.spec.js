// The time before the game runs, and what the page says if it cannot.
import { openSlowly } from "./support/slowly.js";
import { TWO, expect, test } from "./support/test.js";

async function copySave(from, to) {
  const storage = await from.page.evaluate(() => ({ ...localStorage }));
  await to.page.addInitScript((storage) => Object.assign(localStorage, storage), storage);
}

const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
const themeColours = (page) => page.locator("meta[name=theme-color]").evaluateAll((metas) => [...new Set(metas.map((meta) => meta.content))]);

test("a name that is being typed as the game arrives is kept", async ({ game, page }) => {
  const arrive = await openSlowly(game);
  await game.$("#name-1").fill("Zo");
  await arrive();
  await page.keyboard.type("e");
  await expect(game.$("#name-1")).toHaveValue("Zoe");
});

test("while a save loads, its theme shows, taps are dropped and settings are held", async ({ game, page, friend }) => {
  await friend.open({ ...TWO, theme: "dark" });
  await friend.play("1");
  await copySave(friend, game);
  const arrive = await openSlowly(game);
  await expect.poll(() => background(page)).toBe(await background(friend.page));
  await game.click("5");
  await game.set({ pace: "instant" });
  expect(await game.marks()).toBe(".........");
  await arrive();
  expect(await game.moves()).toBe("1");
  await expect(game.$("#pace")).toHaveValue("instant");
});

test("taps are dropped while a link loads", async ({ game, friend }) => {
  await friend.open(TWO);
  await friend.play("1");
  const arrive = await openSlowly(game, await friend.link());
  await game.click("5");
  await arrive();
  expect(await game.moves()).toBe("1");
});

test("taps are dropped while a query loads", async ({ game }) => {
  const arrive = await openSlowly(game, `${game.url}?game=misere&opponent=human`);
  await game.click("5");
  await arrive();
  expect(await game.moves()).toBe("");
});

test("embedded, the loader reads no save and registers nothing", async ({ game, page, friend }) => {
  await friend.open({ theme: "dark" });
  await copySave(friend, game);
  await page.addInitScript(() => (navigator.serviceWorker.register = async () => (window.registered = true)));
  const arrive = await openSlowly(game, `${game.url}?embed`);
  await expect(game.$("html")).toHaveAttribute("data-embed");
  await expect(game.$("html")).toHaveAttribute("data-theme", "system");
  await arrive();
  expect(await page.evaluate(() => window.registered)).toBeUndefined();
});

test("theme-color follows the chosen theme, and the system's", async ({ game, page }) => {
  await game.open();
  const light = await background(page);
  await game.set({ theme: "dark" });
  const dark = await background(page);
  expect(dark).not.toBe(light);
  expect(await themeColours(page)).toEqual([dark]);
  await game.set({ theme: "system" });
  expect(await themeColours(page)).toEqual([light]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => themeColours(page)).toEqual([dark]);
});

test("an error inside the wasm says so, and a reload brings the game back", async ({ game, page, problems }) => {
  await game.open(TWO);
  await game.play("5");
  await page.evaluate(() => {
    Element.prototype.setAttribute = () => {
      throw new Error("Simulated");
    };
  });
  await game.click("1");
  await expect(game.error).toHaveText(await game.$("[data-say=crashed]").textContent());
  await game.reload();
  expect(await game.moves()).toMatch(/^5/);
  await expect(game.error).toBeEmpty();
  problems.length = 0;
});

test("an export's refusal that its caller leaves uncaught is no crash", async ({ game, page, problems }) => {
  await game.open();
  const thrown = page.waitForEvent("pageerror");
  await page.evaluate(() => setTimeout(window.wasmBindings.analyse, 0, "chess", ""));
  expect((await thrown).message).toContain("chess");
  await expect(game.error).toBeEmpty();
  problems.length = 0;
});

test("the page says so if its loader is missing, and only then", async ({ game, page, problems }) => {
  await page.route("**/loader.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(game.url);
  await expect(game.$("[data-say=loader_missing]")).toBeVisible();
  await game.reload();
  await expect(game.$("[data-say=loader_missing]")).toBeHidden();
  problems.length = 0;
});

test("the page says so if JavaScript is off", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  await expect(page.locator("#no-script")).toBeVisible();
  await expect(page.locator("#tabs")).toHaveCSS("position", "fixed");
  await expect(page.locator("[data-say=loader_missing]")).toBeHidden();
  await page.close();
});

test("what needs the later styles is not seen without them", async ({ game, page }) => {
  const request = new Promise((resolve) => page.route("**/on-demand/styles/all.css", resolve, { times: 1 }));
  const arrive = await openSlowly(game);
  await arrive();
  await game.set({ game: "ultimate" });
  await expect(game.$("#stage")).toHaveCSS("opacity", "0");
  await (await request).continue();
  await expect(game.$("#stage")).toHaveCSS("opacity", "1");
});

test("an early tap on a tab opens it, styled", async ({ game, page }) => {
  const arrive = await openSlowly(game);
  await Promise.all([page.waitForResponse("**/on-demand/styles/all.css"), game.press("tab-games")]);
  await arrive();
  await expect(game.$("#game-cards button").first()).toBeVisible();
  await expect(game.$("html")).toHaveAttribute("data-styled");
});
