// The list of all that has been played, and the archive behind it.
import { readFileSync } from "node:fs";
import { archived, backupOf, counted, importFile, storedParts } from "./support/rounds.js";
import { TWO, expect, test } from "./support/test.js";

const rows = (game) => game.$("#rounds [data-round]");
const listed = (game) => rows(game).evaluateAll((all) => all.map(({ dataset }) => `${dataset.game} ${dataset.outcome}`.trim()));

async function withRounds(game, count) {
  await game.open(TWO);
  await importFile(game, backupOf(count));
  await counted(game, count);
  await archived(game.page);
}

test("a round is kept after Play again, an unfinished one goes on, and a finished one opens to explore", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("1 4 2 5 3");
  await game.press("rematch");
  await game.play("5 9");
  await game.set({ game: "morris" });
  await game.press("resign");
  await game.reload();
  await game.press("my-games");
  expect(await listed(game)).toEqual(["classic", "morris loss", "classic win"]);
  await expect(game.$("#rounds")).toHaveAttribute("data-count", "2");
  await game.tap(game.$("#round-filters [data-filter=classic]"));
  await game.reload();
  await game.tap(rows(game).last());
  expect([await game.moves(), await game.board.getAttribute("data-explore")]).toEqual(["1 4 2 5 3", ""]);
  await page.goBack();
  await expect.poll(() => listed(game)).toEqual(["classic", "classic win"]);
  await game.tap(rows(game).first());
  expect([await game.moves(), await game.score()]).toEqual(["5 9", "1 0 0"]);
});

test("a long list grows as it is scrolled, and Back returns to the row that was opened", async ({ game, page }) => {
  await withRounds(game, 600);
  await game.reload();
  await game.press("my-games");
  await expect(async () => {
    await page.mouse.wheel(0, 3000);
    expect(await rows(game).count()).toBeGreaterThan(100);
  }).toPass({ intervals: [50] });
  expect(await rows(game).count()).toBeLessThan(300);
  await game.tap(rows(game).nth(80));
  await expect(game.$("#moves button[data-move]")).toHaveCount(40);
  await page.goBack();
  await expect(rows(game).nth(80)).toBeFocused();
  await expect(rows(game).nth(80)).toBeInViewport();
});

test("older rounds leave the save, reach other tabs, and are all in a backup", async ({ game, page, newTab, friend }) => {
  await withRounds(game, 500);
  expect(await page.evaluate(() => localStorage["tictactoe:/games/ttt/:save"].length)).toBeLessThan(2000);
  const other = await newTab();
  await importFile(other, backupOf(200, { seed: 2 }));
  await counted(game, 700);
  await game.reload();
  const [file] = await Promise.all([page.waitForEvent("download"), game.$("#export").dispatchEvent("click")]);
  await friend.open();
  await importFile(friend, readFileSync(await file.path()));
  await counted(friend, 700);
});

test("taking an import back, and erasing, reach the archive and every tab", async ({ game, page, newTab }) => {
  await withRounds(game, 200);
  const other = await newTab();
  await importFile(game, backupOf(300, { seed: 2 }));
  await counted(other, 500);
  await game.press("previous-match");
  await counted(other, 200);
  await archived(page);
  await game.reload();
  await counted(game, 200);
  await game.set({ "name-1": "Secret" });
  await game.use("erasing", async (details) => {
    await details.locator("summary").click();
    await game.tap(game.$("#erase"));
  });
  await counted(other, 0);
  await expect.poll(() => storedParts(page)).toBe(0);
  await expect(other.$("#name-1")).toHaveValue("Player 1");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Secret|round/);
});

test("without IndexedDB the rounds stay in the save, and an archive that cannot be read is named and left", async ({ game, page }) => {
  const block = () => page.addInitScript(() => Object.defineProperty(window, "indexedDB", { get: () => atob("!") }));
  let blocked = await block();
  await game.open(TWO);
  await importFile(game, backupOf(200));
  await page.waitForFunction(() => localStorage["tictactoe:/games/ttt/:save"].length > 40_000);
  await expect(game.$("#trouble")).toBeEmpty();
  await blocked.dispose();
  await game.reload();
  await game.press("resign");
  await game.press("rematch");
  await archived(page);
  blocked = await block();
  await game.reload();
  await expect(game.$("#trouble")).toContainText(/older/i);
  await game.press("resign");
  await blocked.dispose();
  await game.reload();
  await counted(game, 202);
});

test("the last release's storage opens whole, and moves to the new format", async ({ game, page }) => {
  const fixture = (name) => readFileSync(`tests/fixtures/${name}.txt`, "utf8");
  const slots = { save: fixture("save-with-long-match-3"), "long-matches": fixture("long-matches-3") };
  const store = (slots) => Object.entries(slots).forEach(([slot, text]) => (localStorage[`tictactoe:/games/ttt/:${slot}`] = text));
  const stored = await page.addInitScript(store, slots);
  await game.open();
  await stored.dispose();
  expect(await page.evaluate(() => Object.keys(localStorage).map((key) => key.split(":").pop()).sort())).toEqual(["journal", "save"]);
  await game.reload();
  await game.press("my-games");
  await game.tap(game.$("#rounds [data-game=kit-kat-toe]"));
  expect((await game.moves()).split(" ").length).toBeGreaterThan(250);
});

test.describe("in Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15" });

  test("the page says once that storage is cleared, when there is something to lose, and offers a backup", async ({ game, page }) => {
    await game.open(TWO);
    for (let round = 0; round < 2; round += 1) {
      await game.press("resign");
      await expect(game.$("#trouble")).toBeEmpty();
      await game.press("rematch");
    }
    await game.press("resign");
    await expect(game.$("#trouble")).toContainText(/week|seven days/);
    await Promise.all([page.waitForEvent("download"), game.press("back-up")]);
    await game.reload();
    await expect(game.$("#trouble")).toBeEmpty();
  });
});
