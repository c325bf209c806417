// A page for each game and language.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { cachedPaths, controlled, folderOf } from "./support/releases.js";
import { DIST, host } from "./support/server.js";
import { TWO, expect, test } from "./support/test.js";

const CELLS = { index: 9, "two-players": 9, daily: 9, ultimate: 81, five: 225, four: 25, "kit-kat-toe": 9, vanishing: 9, misere: 9, morris: 9 };
const LANGUAGES = readdirSync("www/languages").map((file) => file.replace(".json", ""));
const catalog = (id) => JSON.parse(readFileSync(`www/languages/${id}.json`, "utf8"));
const fileOf = (name, id) => (id === "en" ? `${name}.html` : `${name}.${id}.html`);
const FILES = LANGUAGES.flatMap((id) => Object.keys(CELLS).map((name) => fileOf(name, id)));
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** In the page. */
function describe() {
  const content = (selector) => document.querySelector(selector).content;
  const [first, last] = [0, -1].map((at) => [...document.querySelectorAll("[data-cell]")].at(at).getBoundingClientRect());
  return {
    texts: [document.title, content("[name=description]"), document.querySelector("h1").textContent],
    picture: content("[property='og:image']"),
    links: [...document.querySelectorAll("#about a")].map((link) => link.getAttribute("href")),
    shown: {
      language: document.documentElement.lang.slice(0, 2),
      hint: document.getElementById("hint").textContent,
      cells: document.querySelectorAll("[data-cell]").length,
      isWhole: last.right - first.left > 290 && last.bottom - first.top > 290 && last.bottom < innerHeight,
      isRunning: document.getElementById("board").hasAttribute("data-turn"),
      isCrowded: document.getElementById("about").getBoundingClientRect().top < innerHeight,
      blanks: [...document.querySelectorAll("[data-say]")].filter((element) => !element.textContent).length,
    },
  };
}

for (const id of LANGUAGES) {
  test(`${id}: with no script, each page shows its own board and words`, async ({ browser, site }) => {
    const page = await browser.newPage({ ...PHONE, javaScriptEnabled: false });
    const texts = [];
    for (const [name, cells] of Object.entries(CELLS)) {
      await page.goto(site.url + fileOf(name, id));
      const found = await page.evaluate(describe);
      expect(found.shown, name).toEqual({ language: id, hint: catalog(id).hint, cells, isWhole: true, isRunning: false, isCrowded: false, blanks: 0 });
      const others = Object.keys(CELLS).filter((other) => other !== name).map((other) => fileOf(other, id));
      expect(found.links.toSorted()).toEqual([...others, ...LANGUAGES.map((other) => fileOf(name, other))].sort());
      expect(readFileSync(join(DIST, found.picture)).length).toBeGreaterThan(1000);
      texts.push(...found.texts);
    }
    expect(new Set(texts).size).toBe(texts.length);
    await page.close();
  });
}

test("a page opens its game when it is newly visited, and not on a reload or Back", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("5");
  await game.open({}, `${game.url}ultimate.html?utm_source=x`);
  await expect(game.$("#game")).toHaveValue("ultimate");
  await game.press("previous-match");
  await game.reload();
  expect(await game.moves()).toBe("5");
  await page.goto("about:blank");
  await page.goBack();
  await game.ready();
  expect([await game.moves(), await game.cells("[data-legal]")]).toEqual(["5", "12346789"]);
  await expect(page).toHaveURL(/ultimate\.html/);
  await expect(page).toHaveTitle(catalog("en").page_index_title);
});

test("Back to a game's page finds its match, a later visit goes on with it, and another tab keeps its own board", async ({ game, page, newTab }) => {
  await game.open({}, `${game.url}ultimate.html?opponent=human`);
  await game.play("55 51 15");
  await page.locator("#about-pages [href='five.html']").click();
  await page.waitForURL("**/five.html");
  await game.ready();
  await game.play("h8");
  await page.goBack();
  await game.ready();
  await expect.poll(() => game.moves()).toBe("55 51 15");
  const other = await newTab(`${game.url}morris.html`);
  await other.play("5");
  await game.reload();
  expect([await game.moves(), await other.moves()]).toEqual(["55 51 15", "5"]);
  await other.open({}, `${game.url}ultimate.html`);
  await other.play("52");
  await expect.poll(() => game.moves()).toBe("55 51 15 52");
});

test("a page supplies its game to a query, and a link to another language keeps the match", async ({ game, page }) => {
  await game.open({}, `${game.url}five.html?moves=h8i9i7`);
  expect(await game.moves()).toBe("h8 i9 i7");
  await game.open({ ...TWO, game: "classic" }, `${game.url}ultimate.es.html`);
  await game.play("5 1");
  await page.getByRole("link", { name: "English" }).click();
  await page.waitForURL(/\/(\w+\.html)?$/);
  await game.ready();
  expect([await game.moves(), await game.$("html").getAttribute("lang")]).toEqual(["5 1", "en"]);
  await game.open({}, `${game.url}morris.es.html`);
  await expect(game.$("html")).toHaveAttribute("lang", "es");
});

test("the pages of the daily puzzle and of two players open those", async ({ game }) => {
  await game.open({}, `${game.url}two-players.fr.html`);
  await expect(game.$("#opponent")).toHaveValue("human");
  await game.open({}, `${game.url}daily.html`);
  await expect(game.board).toHaveAttribute("data-puzzle", "open");
  await game.reload();
  await expect(game.board).toHaveAttribute("data-puzzle", "open");
});

test("the link to the index leads to Classic", async ({ game, page }) => {
  await game.open({}, `${game.url}five.html`);
  await page.locator("#about-pages [href='index.html']").click();
  await page.waitForURL("**/index.html");
  await game.ready();
  await expect(game.$("#game")).toHaveValue("classic");
});

test.describe("on a phone that is scrolled to the end", () => {
  test.use(PHONE);

  test("whatever opens is seen from its top", async ({ game, page }) => {
    await game.open();
    const steps = ["#tab-play", "#puzzle-daily", "#tab-games", "[data-play=morris]", "#tab-learn", "#lessons-five > :last-child > button"];
    for (const selector of steps) {
      await page.evaluate(() => scrollTo(0, 5000));
      expect(await page.evaluate(() => scrollY), selector).toBeGreaterThan(0);
      await game.$(selector).dispatchEvent("click");
      await page.waitForTimeout(200);
      expect(await page.evaluate(() => scrollY), selector).toBe(0);
    }
  });
});

test("a link on another game's page opens its own round", async ({ game, friend }) => {
  await friend.open({ ...TWO, game: "misere" });
  await friend.play("5");
  const link = await friend.link();
  expect(link).toContain("/misere.html#");
  await game.open({}, link.replace("misere.html", "five.html"));
  expect(await game.marks()).toBe("....x....");
});

test("an early tap on Ultimate's page is kept, and nothing moves when the game arrives", async ({ game, page }) => {
  const wasm = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(`${game.url}ultimate.es.html`, { waitUntil: "domcontentloaded" });
  await game.click("53");
  const box = await game.cell(99).boundingBox();
  await (await wasm).continue();
  await expect.poll(() => game.moves()).toMatch(/^53 3\d$/);
  expect(await game.cell(99).boundingBox()).toEqual(box);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de" });

  test("a page's language is not saved, and the menu's wins", async ({ game, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    const opened = async (file) => (await game.open({}, game.url + file)).$("html").getAttribute("lang");
    expect(await opened("misere.es.html")).toBe("es");
    expect(fetched.filter((url) => /languages\/(?!es)/.test(url))).toEqual([]);
    await expect(game.$("#language")).toHaveValue("auto");
    expect(await opened("misere.html")).toBe("de");
    await game.set({ language: "fr" });
    expect(await opened("morris.ar.html")).toBe("fr");
    await expect(game.$("h1")).toHaveText(catalog("fr").page_morris_heading);
    await expect(page).toHaveTitle(catalog("fr").page_morris_title);
    await game.set({ language: "auto" });
    await expect(game.$("html")).toHaveAttribute("dir", "rtl");
    await page.getByRole("link", { name: "English" }).click();
    await page.waitForURL("**/morris.html");
    await game.ready();
    await expect(game.$("h1")).toHaveText(catalog("en").page_morris_heading);
  });
});

/** A host that sends `a.html` only as `a`. */
const DROPPING = Object.fromEntries(
  FILES.flatMap((file) => {
    const short = `/ttt/${file.replace(/^index\.html$|\.html$/, "")}`;
    const page = () => ({ status: 200, headers: { "Content-Type": "text/html" }, body: readFileSync(join(DIST, file)) });
    return [[`/ttt/${file}`, () => ({ status: 308, headers: { Location: short } })], [short, page]];
  }),
);

for (const [kind, faults, ending] of [["keeps", {}, ".html"], ["drops", DROPPING, ""]]) {
  test(`on a host that ${kind} .html, one visit makes every page work offline`, async ({ game, page, problems }) => {
    const site = await host({ at: "/ttt/", faults });
    await game.open({ opponent: "human" }, `${site.url}vanishing.es.html`);
    await expect(game.$("#game")).toHaveValue("vanishing");
    await controlled(page);
    await expect.poll(async () => (await cachedPaths(page)).filter((path) => /\.html|languages\//.test(path))).toHaveLength(4);
    expect(new Set(site.requests.filter((path) => path.endsWith(".html"))).size).toBe(2);
    await site.close();
    for (const [name, id, cells] of [["ultimate.es", "es", 81], ["five", "en", 225], ["vanishing.es", "es", 9], ["four.zh", "es", 25]]) {
      await game.open({}, site.url + name + ending);
      await expect(game.$("[data-cell]")).toHaveCount(cells);
      await expect(game.$("#hint")).toHaveText(catalog(id).hint);
      await expect(page).toHaveTitle(catalog(id)[`page_${name.split(".")[0]}_title`]);
    }
    problems.length = 0;
  });
}

test("with SITE_URL, each page names its own address and its translations, and a sitemap lists all", () => {
  const site = test.info().outputPath("site");
  cpSync(join(DIST, folderOf(DIST)), join(site, "release"), { recursive: true });
  cpSync("index.html", join(site, "index.html"));
  cpSync("www/public/manifest.json", join(site, "manifest.json"));
  execFileSync("target/prerender/prerender", [site], { env: { SITE_URL: "https://example.com/a&b/" } });
  const addresses = (file, pattern) => [...readFileSync(join(site, file), "utf8").matchAll(pattern)].map(([, url]) => url.replace("https://example.com/a&amp;b/", "/"));
  expect(addresses("sitemap.xml", /<loc>(.*?)</g).sort()).toEqual(FILES.map((file) => `/${file.replace("index.html", "")}`).sort());
  expect(addresses("five.de.html", /(?:"canonical" href|"og:url" content|"og:image" content)="(.*?)"/g)).toEqual(["/previews/five.jpg", "/five.de.html", "/five.de.html"]);
  expect(addresses("five.de.html", /"alternate" hreflang=".*?" href="(.*?)"/g).sort()).toEqual([...LANGUAGES, "en"].map((id) => `/${fileOf("five", id)}`).sort());
  expect(readFileSync(join(DIST, "five.de.html"), "utf8").includes("canonical")).toBe(Boolean(process.env.SITE_URL));

  cpSync("index.html", join(site, "index.html"));
  execFileSync("target/prerender/prerender", [site], { env: { SITE_URL: "https://example.com/a&b/", CLEAN_URLS: "1" } });
  expect(addresses("five.de.html", /"canonical" href="(.*?)"/g)).toEqual(["/five.de"]);
  expect(addresses("sitemap.xml", /<loc>(.*?)</g).sort()).toEqual(FILES.map((file) => `/${file.replace(/^index\.html|\.html/, "")}`).sort());
});
