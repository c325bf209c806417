import { readFileSync } from "node:fs";
import { counted, importFile } from "./support/rounds.js";
import { TWO, expect, test } from "./support/test.js";

const KEY = "tictactoe:/games/ttt/:save";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const store = (page, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);

async function download(game, id) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.press(id)]);
  return readFileSync(await file.path(), "utf8");
}

test("a reload continues exactly there, redo line and all", async ({ game }) => {
  await game.open({ ...TWO, game: "vanishing", "name-2": "Nought", theme: "dark" });
  await game.play("9 4 1 5 2 7 3");
  await game.press("rematch");
  await game.play("5 1");
  await game.press("undo");
  await game.reload();
  await game.press("redo");
  expect([await game.marks(), await game.score()]).toEqual(["x...o....", "1 0 0"]);
  await expect(game.$("#name-2")).toHaveValue("Nought");
  await expect(game.$("#theme")).toHaveValue("dark");
});

test("a computer that was about to move does, once, however many tabs are open", async ({ game, newTab }) => {
  await game.open({ opponent: "easy" });
  const other = await newTab();
  await game.click("5");
  await game.reload();
  await game.settled();
  expect(await game.moves()).toMatch(/^5 \d$/);
  await expect.poll(() => other.moves()).toBe(await game.moves());
  await other.press("my-games");
  await expect(other.$("[data-round]")).toHaveCount(1);
});

test("a tab that has heard nothing does not overwrite newer progress", async ({ game, page, newTab }) => {
  await page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await game.open(TWO);
  const other = await newTab();
  await other.play("1 4 2 5 3");
  await other.press("rematch");
  await expect.poll(() => stored(page)).toContain("human human 1 0 0");
  await game.click("5");
  expect(await game.score()).toBe("1 0 0");
  await expect.poll(() => other.marks()).toBe("....o....");
});

test("two tabs that write from the same save keep both lines", async ({ game, page, friend }) => {
  const copy = async (from, to) => to.evaluate((all) => void Object.assign(localStorage, all), await from.evaluate(() => ({ ...localStorage })));
  await game.open(TWO);
  await game.play("5");
  // No game runs there yet, or that tab would keep its own board.
  await friend.page.goto(`${game.url}icon.svg`);
  await copy(page, friend.page);
  await friend.open();
  await friend.play("9");
  await game.play("1");
  await copy(friend.page, page);
  await page.evaluate(() => dispatchEvent(new Event("storage")));
  expect(await game.moves()).toBe("5 9");
  await game.press("previous-match");
  expect(await game.moves()).toBe("5 1");
});

test("a name that is being typed is kept when the page closes", async ({ game, page, newTab }) => {
  await game.open(TWO);
  await game.$("#name-1").fill("Ada");
  const other = await newTab();
  await page.close({ runBeforeUnload: true });
  await expect(other.$("#name-1")).toHaveValue("Ada");
});

for (const [kind, breakStorage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => atob("!") }),
  full: () => (Storage.prototype.setItem = () => atob("!")),
})) {
  test(`storage that is ${kind}: it plays on, says so once, and takes an import for the visit`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open(TWO);
    await expect(game.$("#trouble")).toContainText("cannot save");
    await game.press("dismiss");
    await game.play("1 4 2 5 3");
    await expect(game.$("#trouble")).toBeEmpty();
    await importFile(game, readFileSync("tests/fixtures/save-1.txt"));
    await expect(game.status).toContainText("imported");
    expect(await game.moves()).not.toBe("1 4 2 5 3");
    await game.press("previous-match");
    expect([await game.moves(), await game.score()]).toEqual(["1 4 2 5 3", "1 0 0"]);
  });
}

test("a damaged save is reported and can be downloaded", async ({ game, page }) => {
  await game.open(TWO);
  const cut = (await stored(page)).slice(0, 80);
  // A running game could set the save aside before the next one opens.
  const damage = await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, cut]);
  await game.reload();
  await damage.dispose();
  await expect(game.$("#trouble")).toContainText("damaged");
  expect(await download(game, "rescue")).toBe(cut);
  await game.play("5");
  await game.reload();
  expect(await download(game, "download-damaged")).toBe(cut);
});

test("a save from a newer version is left alone, with an offer to reload", async ({ game, page }) => {
  await game.open();
  await store(page, "tic-tac-toe 9\nnews");
  await game.reload();
  await game.play("5");
  await expect(game.$("#trouble")).toContainText("Reload");
  await Promise.all([page.waitForEvent("load"), game.press("reload")]);
  await game.ready();
  expect(await stored(page)).toBe("tic-tac-toe 9\nnews");
});

test("a replaced match is offered back on the spot, also after a reload, and is listed", async ({ game }) => {
  await game.open(TWO);
  await game.play("5 1");
  for (const replace of [() => game.press("rematch"), () => game.press("new-match"), () => game.set({ game: "morris", mark: "o" })]) {
    await replace();
    await game.reload();
    await game.press("previous-match");
    expect(await game.marks()).toBe("o...x....");
  }
  await game.set({ game: "misere" });
  await game.press("my-games");
  await game.tap(game.$("#rounds [data-game=classic]").first());
  expect(await game.marks()).toBe("o...x....");
});

test("a backup adds to another browser's rounds, re-saved or not, and can be taken back whole", async ({ game, friend }) => {
  await game.open({ ...TWO, "name-1": "Zoë 😀" });
  await game.play("1 4 2 5 3");
  const backup = await download(game, "export");
  await friend.open({ opponent: "perfect", pace: "instant" });
  await friend.playOut("classic", "worst");
  const own = await download(friend, "export");
  const resaved = `\ufeff\r\n${backup.replaceAll("\n", "\r\n")}\r\n`;
  for (const buffer of [Buffer.from(backup), Buffer.from(resaved), Buffer.from(resaved, "utf16le")]) {
    await importFile(friend, buffer);
    await expect(friend.$("#name-1")).toHaveValue("Zoë 😀");
    await counted(friend, 2);
    await friend.press("previous-match");
    expect(await download(friend, "export")).toBe(own);
  }
});

test("a wrong file is refused with its cause, and nothing changes", async ({ game }) => {
  await game.open(TWO);
  await game.play("5");
  const save = await download(game, "export");
  await game.press("tab-games");
  for (const [text, cause] of [
    ["shopping list", "not a Tic-Tac-Toe backup"],
    [save.slice(0, 100), "cut short"],
    [save.replace("moves 5", "moves 6"), "altered"],
    [save.replace("moves 5", "moves 5 5"), "move 2 is illegal"],
    [" ".repeat(50_000_001), "50 MB"],
  ]) {
    await importFile(game, Buffer.from(text));
    await expect(game.error).toContainText(cause);
    await expect(game.board).toBeVisible();
  }
  expect(await download(game, "export")).toBe(save);
});
