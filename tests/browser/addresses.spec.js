// Queries, frames, and the browser's history.
import { host } from "./support/server.js";
import { Game } from "./support/game.js";
import { TWO, expect, test } from "./support/test.js";

const place = (game) => () => game.page.evaluate(() => ["screen", "scene"].map((name) => document.documentElement.dataset[name]).join(" "));
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a query acts once, lets a match of its kind go on, and keeps one that makes way", async ({ game }) => {
  const address = `${game.url}?game=vanishing&opponent=human&utm_source=chat`;
  await game.open({}, address);
  await game.play("5 1");
  await game.open({}, address);
  expect(await game.moves()).toBe("5 1");
  await game.open({}, `${game.url}?opponent=hard`);
  await expect(game.$("#name-2")).toHaveValue("Hard");
  await game.press("previous-match");
  await game.reload();
  expect(await game.moves()).toBe("5 1");
  await expect(game.$("#game")).toHaveValue("vanishing");
});

test("a query opens the daily puzzle or a position, or names what is wrong with it", async ({ game, page }) => {
  await game.open({}, `${game.url}?puzzle=daily`);
  await expect(game.board).toHaveAttribute("data-puzzle", "open");
  await game.open({}, `${game.url}?game=classic&moves=5+2`);
  await expect(game.board).toHaveAttribute("data-explore");
  await game.play("1");
  await game.reload();
  expect(await game.marks()).toBe("xo..x....");
  await page.goBack();
  await expect.poll(place(game)).toBe("play match");
  for (const [query, named] of [["game=chess", "chess"], ["game=classic&moves=5+2+2", "2"], ["opponent=<b>", "<b>"]]) {
    await game.open({}, `${game.url}?${query}`);
    await expect(game.error).toContainText(named);
  }
});

test("a board in a frame plays, and leaves the save and the history alone", async ({ game, page }) => {
  const framing = { status: 200, headers: { "Content-Type": "text/html" } };
  const faults = { "/frame": () => ({ ...framing, body: `<link rel=icon href=icon.svg><iframe width=300 height=300 src="${address}"></iframe>` }) };
  const site = await host({ faults });
  await game.open(TWO, site.url);
  await game.play("9");
  await game.press("copy-embed");
  const [address, save] = [await game.$("#share-link").inputValue(), await stored(page)];
  await page.goto(`${site.url}frame`);
  const [framed, entries] = [new Game(page.frames()[1]), await page.evaluate(() => history.length)];
  await framed.ready();
  await framed.play("1 4 2 5 3");
  for (const part of [framed.board, framed.status, framed.$("#rematch")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  for (const part of ["#tabs", "#game", "#menu-button"]) await expect(framed.$(part)).toBeHidden();
  await framed.press("rematch");
  await framed.page.goto(`${site.url}?embed&puzzle=daily`);
  await expect(framed.board).toHaveAttribute("data-puzzle", "open");
  expect([await stored(page), await page.evaluate(() => history.length)]).toEqual([save, entries + 1]);
  await site.close();
});

const PLACES = {
  "tab-games": "games match",
  "tab-learn": "learn match",
  "tab-friend": "friend match",
  "puzzle-daily": "play puzzle",
  "lesson-next": "play lesson",
  explore: "play analysis",
};

test("every screen and scene outlasts a reload, Back leads to what it covered, and Forward returns", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("5");
  for (const [id, where] of Object.entries(PLACES)) {
    await game.press(id);
    await expect(game.$("button:focus"), id).toBeVisible();
    await game.reload();
    await expect.poll(place(game)).toBe(where);
    await page.goBack();
    await expect.poll(place(game)).toBe(id === "lesson-next" ? "learn match" : "play match");
    expect(await game.marks()).toBe("....x....");
    await page.goForward();
    await expect.poll(place(game)).toBe(where);
    await game.press("tab-play");
    await page.waitForFunction(() => !history.state?.includes("\n"));
  }
});

test("tabs that are pressed very fast leave one step back to the match", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("5");
  await page.evaluate(async (ids) => {
    for (const pause of [null, 0, 5]) {
      for (const id of ids) {
        for (const pressed of ["tab-play", id]) {
          document.getElementById(pressed).click();
          if (pause !== null) await new Promise((resolve) => setTimeout(resolve, pause));
        }
      }
    }
    document.getElementById("tab-games").click();
  }, Object.keys(PLACES));
  await page.waitForFunction(() => history.state.endsWith("\ngames"));
  await page.goBack();
  await expect.poll(place(game)).toBe("play match");
  expect(await game.marks()).toBe("....x....");
});

test("leaving a screen stays on the site, even if the browser dropped its entry", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    history.pushState = () => {};
    history.back = () => (window.wentBack = true);
  });
  await game.press("tab-games");
  await game.press("tab-play");
  expect([await place(game)(), await page.evaluate(() => window.wentBack)]).toEqual(["play match", undefined]);
});

test("a reload in the same moment as leaving a puzzle shows the match", async ({ game, page }) => {
  await game.open();
  await game.press("puzzle-daily");
  await game.$("#puzzle-exit").dispatchEvent("click");
  await game.reload();
  expect(await place(game)()).toBe("play match");
  expect(page.url()).toBe(game.url);
});
