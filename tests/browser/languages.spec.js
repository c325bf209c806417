import { readFileSync, readdirSync } from "node:fs";
import { Game } from "./support/game.js";
import { host } from "./support/server.js";
import { TWO, expect, test } from "./support/test.js";

const IDS = readdirSync("www/languages").map((file) => file.replace(".json", ""));
const catalog = (id) => JSON.parse(readFileSync(`www/languages/${id}.json`, "utf8"));
const placeholders = (sentence) => [...new Set(sentence.match(/{{\w+}}/g))].sort();
const ENGLISH = catalog("en");

// tests/native/catalog.rs holds the English one to the code and the markup.
for (const id of IDS.filter((id) => id !== "en")) {
  test(`${id}: the catalog has every key, placeholder and plural form, and no other`, () => {
    const forms = new Intl.PluralRules(id).resolvedOptions().pluralCategories;
    const isCounted = (key) => key.replace(/_(one|other)$/, "_other") in ENGLISH && ENGLISH[key].includes("{{count}}");
    const wanted = Object.fromEntries(
      Object.entries(ENGLISH).flatMap(([key, sentence]) =>
        (isCounted(key) ? forms.map((form) => key.replace(/(one|other)$/, form)) : [key]).map((key) => [key, placeholders(sentence)]),
      ),
    );
    // A form for one number may spell it out.
    const mayOmitCount = (key) => /_(zero|one|two)$/.test(key) && wanted[key]?.includes("{{count}}");
    const found = Object.entries(catalog(id)).map(([key, sentence]) => [key, placeholders(sentence + (mayOmitCount(key) ? "{{count}}" : ""))]);
    expect(Object.fromEntries(found)).toEqual(wanted);
  });
}

test("only plurals end as plurals do, or Weblate would drop them", () => {
  expect(Object.keys(ENGLISH).filter((key) => /_(zero|one|two|few|many|other)$/.test(key) && !ENGLISH[key.replace(/[a-z]+$/, "other")]?.includes("{{count}}"))).toEqual([]);
});

test("the selector lists exactly the catalogs", async ({ game }) => {
  await game.open();
  const values = await game.$("#language option").evaluateAll((options) => options.map((option) => option.value));
  expect(values.sort()).toEqual(["auto", ...IDS].sort());
});

test("an English visitor fetches no other language", async ({ game, page, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(fetched.filter((url) => /languages\/(?!en)/.test(url))).toEqual([]);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("no frame shows English, and the choice can be overridden for good", async ({ game, page }) => {
    await page.addInitScript(() => {
      window.shown = new Set();
      requestAnimationFrame(function frame() {
        const label = document.querySelector("#undo span");
        if (label?.checkVisibility({ opacityProperty: true })) window.shown.add(label.textContent);
        requestAnimationFrame(frame);
      });
    });
    await game.open();
    await expect.poll(() => page.evaluate(() => [...window.shown])).toEqual([catalog("de").undo]);
    await expect(game.status).toContainText(catalog("de").your_turn);
    await game.set({ language: "en" });
    await expect(game.status).toContainText(ENGLISH.your_turn);
    await game.reload();
    await expect.poll(() => page.evaluate(() => [...window.shown])).toEqual([ENGLISH.undo]);
  });

  test("English stands in for a catalog that cannot load, until the connection is back", async ({ game, page, problems }) => {
    await page.route("**/de.json", (route) => route.fulfill({ body: "<!DOCTYPE html>" }));
    await game.open();
    await expect(game.$("html")).toHaveAttribute("lang", "en");
    await game.play("5");
    await expect(game.status).toContainText(ENGLISH.your_turn);
    problems.length = 0;
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(game.$("html")).toHaveAttribute("lang", "de");
    await expect(game.status).not.toContainText(ENGLISH.your_turn);
  });
});

test("a language that cannot load leaves the present one, and the menu says why", async ({ game, page }) => {
  await game.open({ language: "es" });
  await expect(game.$("html")).toHaveAttribute("lang", "es");
  await page.evaluate(() => void (window.fetch = () => Promise.reject(new TypeError("offline"))));
  await game.set({ language: "de" });
  await expect(game.$("#language-failed:not([hidden])")).toHaveText(catalog("es").language_failed);
  await expect(game.$("html")).toHaveAttribute("lang", "es");
  await game.set({ language: "es" });
  await expect(game.$("#language-failed[hidden]")).toBeAttached();
});

test("a language from the address is saved, and works offline afterwards", async ({ game, page, problems }) => {
  const site = await host();
  await game.open({}, `${site.url}?lang=pt-BR`);
  await expect(game.$("#language")).toHaveValue("pt");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match(window.ticTacToe.address("languages/pt.json"))))).toBe(true);
  await site.close();
  await game.reload();
  await expect(page).toHaveTitle(catalog("pt").page_index_title);
  await expect(game.status).toContainText(catalog("pt").your_turn);
  problems.length = 0;
});

test("Arabic runs right to left but the board does not, and friends in two languages share a round", async ({ game, friend, page }) => {
  await game.open({ ...TWO, game: "morris", language: "ar" });
  await expect(game.$("html")).toHaveAttribute("dir", "rtl");
  await game.play("1 2 5 9 8 4 5-6");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(game.$("#undo"))).toBeGreaterThan(await left(game.$("#hint")));
  expect(await left(game.cell(1))).toBeLessThan(await left(game.cell(3)));
  await expect(game.cell(3)).toHaveAccessibleName(new RegExp(catalog("ar").cell_empty));
  expect(await page.evaluate(() => window.wasmBindings.choose("classic", "1 5 2", "perfect"))).toBe("3");
  await friend.open({ language: "zh" }, await game.link());
  await expect(friend.$("html")).toHaveAttribute("lang", "zh-Hans");
  expect(await friend.moves()).toBe("1 2 5 9 8 4 5-6");
});

for (const id of IDS) {
  test(`${id}: nothing is left in English`, async ({ browser, site }) => {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
    const game = await new Game(page, site.url).open({}, `${site.url}?lang=${id}&opponent=human`);
    await page.locator("[data-font]").waitFor();
    const own = new Set(Object.values(catalog(id)));
    const foreign = Object.values(ENGLISH).filter((sentence) => sentence.includes(" ") && sentence.length > 9 && !own.has(sentence));
    for (const presses of ["5 2 hint", "5", "1 9 7 3 4", "review", "puzzle-daily hint", "tab-games", "tab-learn", "lesson-next 9", "tab-friend", "tab-play explore"]) {
      for (const press of presses.split(" ")) {
        await page.evaluate((id) => document.getElementById(id).click(), /\d/.test(press) ? `cell-${press}` : press);
        await game.$("#board:not([data-solving])").waitFor({ state: "attached" });
      }
      const text = await page.locator("body").innerText();
      expect(foreign.filter((sentence) => text.includes(sentence)), presses).toEqual([]);
    }
    await page.close();
  });
}

test("the first moves need no catalog, and one that fails to load is fetched again", async ({ game, page, problems }) => {
  let isDown = true;
  await page.route("**/languages/en.json", (route) => (isDown ? route.abort() : route.continue()));
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await game.open();
  await game.play("5");
  await expect(game.status).toContainText(/You played 5|Machine played/);
  await game.click("5");
  await expect(game.error).toContainText("taken");
  await game.press("tab-learn");
  isDown = false;
  await expect(game.$("#lesson-next")).toHaveText(catalog("en").lesson_start);
  problems.length = 0;
});
