// The first moves of a new visitor, while the wasm is held back.
import { Game } from "./support/game.js";
import { host } from "./support/server.js";
import { openSlowly } from "./support/slowly.js";
import { TWO, expect, test } from "./support/test.js";

const count = (game, mark) => game.$(`[data-mark=${mark}]`).count();
const freeCells = (game) => game.$("[data-legal], [data-paper=large] [data-mark='']");

/** Clicks a cell that is open, and waits for the reply. */
async function exchange(game, cell = freeCells(game).first()) {
  const replies = await count(game, "o");
  await cell.click();
  await expect.poll(() => count(game, "o")).toBe(replies + 1);
}

/** What the eye can tell of the board and the turn, and where the parts of the page are. */
const look = (page) =>
  page.evaluate(() => {
    const flags = ["mark", "last", "legal", "active", "lit", "chosen"];
    const states = [...document.querySelectorAll("[data-cell], #areas > *, .player, #stage")].map(({ id, dataset }) => [id, ...flags.map((flag) => dataset[flag])].join());
    const boxes = [...document.querySelectorAll("#stage, #row, #words, .player")].map((part) => JSON.stringify(part.getBoundingClientRect()));
    return [...states, ...boxes, document.querySelector(".headline").textContent];
  });

for (const [name, id, replies] of [
  ["index", "classic", 2],
  ["misere", "misere", 2],
  ["vanishing", "vanishing", 2],
  ["morris", "morris", 2],
  ["ultimate", "ultimate", 1],
  ["four", "four-5", 1],
  ["five", "five-15", 1],
]) {
  test(`${name}.html makes ${replies} of the Machine's replies, and the game takes them over unaided`, async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    const arrive = await openSlowly(game, `${game.url}${name}.html`);
    for (let turn = 0; turn < replies; turn += 1) await exchange(game);
    const before = await look(page);
    await arrive();
    expect(await look(page)).toEqual(before);
    await expect(game.$("#helped")).toBeHidden();
    const moves = (await game.moves()).split(" ");
    expect(moves).toHaveLength(2 * replies);
    const pickOften = ([id, moves]) => Promise.all(Array.from({ length: 100 }, async () => (await window.wasmBindings.think(id, moves, { level: "machine" })).move));
    expect(await page.evaluate(pickOften, [id, moves.slice(0, -1).join(" ")])).toContain(moves.at(-1));
    await game.reload();
    expect(await game.moves()).toBe(moves.join(" "));
    await exchange(game, freeCells(game).last());
  });
}

test("one further tap is held, and its wait counts towards the computer's pause", async ({ game, page }) => {
  const arrive = await openSlowly(game);
  await exchange(game);
  await exchange(game);
  await freeCells(game).first().click();
  await freeCells(game).first().click();
  await page.waitForTimeout(600);
  expect([await count(game, "x"), await count(game, "o")]).toEqual([3, 2]);
  await page.evaluate(() => {
    const [delays, set] = [(window.delays = []), setTimeout];
    window.setTimeout = (task, ms) => (delays.push(ms), set(task, ms));
  });
  await arrive();
  await game.settled();
  expect([await count(game, "x"), await count(game, "o")]).toEqual([3, 3]);
  expect(await page.evaluate(() => window.delays)).not.toContain(500);
});

test("taps on a mark or during the pause change nothing, and a game that arrives in the pause replies once", async ({ game, page }) => {
  await page.clock.install();
  const arrive = await openSlowly(game);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const cell of "5519") await game.cell(cell).dispatchEvent("click");
  expect(await game.marks()).toBe("....x....");
  await expect(game.$("#card-2")).toHaveAttribute("data-lit");
  await page.clock.resume();
  await arrive();
  await game.settled();
  await page.waitForTimeout(600);
  expect([await game.moves(), await count(game, "o")]).toEqual([expect.stringMatching(/^5 \d$/), 1]);
});

test("in Ultimate, a tap outside the lit board is not taken", async ({ game }) => {
  await openSlowly(game, `${game.url}ultimate.html`);
  await exchange(game);
  await game.$("[data-mark='']:not([data-legal])").first().click();
  expect(await count(game, "x")).toBe(1);
});

test("after another opponent has been chosen, a tap is held and the Machine is silent", async ({ game, page }) => {
  const arrive = await openSlowly(game);
  await game.$("#opponent").selectOption("human");
  await game.click("5 1");
  await page.waitForTimeout(600);
  expect(await game.marks()).toBe("....x....");
  await arrive();
  expect([await game.moves(), await game.marks()]).toEqual(["5", "....x...."]);
  await expect(game.$("#opponent")).toHaveValue("human");
});

test("a page for two holds one tap, and one that begins with a toss holds none", async ({ game, friend }) => {
  for (const [player, name, moves] of [[game, "two-players", "5"], [friend, "kit-kat-toe", ""]]) {
    const arrive = await openSlowly(player, `${player.url}${name}.html`);
    await player.click("5 1");
    expect(await player.cells("[data-mark=x], [data-mark=o]")).toBe(moves);
    await arrive();
  }
  expect(await game.moves()).toBe("5");
});

test("the first moves stand as a match of their own if another tab saves one meanwhile", async ({ game, newTab }) => {
  const arrive = await openSlowly(game);
  await exchange(game);
  const other = await newTab();
  await other.set(TWO);
  await other.play("9");
  await arrive();
  expect([await game.moves(), await other.moves()]).toEqual([expect.stringMatching(/^1 \d$/), "9"]);
});

test("a digit plays on a fresh page, before the game runs and after", async ({ game, page }) => {
  const arrive = await openSlowly(game);
  await page.keyboard.press("5");
  await expect.poll(() => count(game, "o")).toBe(1);
  await expect(game.status).toContainText(/Machine played \d/);
  await arrive();
  await page.keyboard.press(await freeCells(game).first().getAttribute("data-cell"));
  expect(await count(game, "x")).toBe(2);
});

test("a reload before the game has run opens the page's game again", async ({ game }) => {
  await openSlowly(game, `${game.url}five.html`);
  await game.reload();
  await expect(game.$("#game")).toHaveValue("five");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a touch on small cells previews first, and the game takes a preview over", async ({ game }) => {
    const arrive = await openSlowly(game, `${game.url}five.html`);
    for (const cell of ["c3", "h8"]) await game.cell(cell).tap();
    expect([await game.names("[data-chosen]"), await count(game, "x")]).toEqual([["h8"], 0]);
    await game.$("#confirm").tap();
    await expect.poll(() => count(game, "o")).toBe(1);
    await game.cell("a1").tap();
    await arrive();
    expect([await game.names("[data-chosen]"), await count(game, "x")]).toEqual([["a1"], 1]);
    await game.cell("a1").tap();
    expect(await game.moves()).toMatch(/^h8 \w+ a1/);
  });
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es" });

  test("the first moves are in Spanish", async ({ game }) => {
    await openSlowly(game);
    await expect(game.$(".headline")).toHaveText("Tu turno");
    await expect(game.$("#name-1")).toHaveValue("Jugador 1");
    await expect(game.$("#opponent > :checked")).toContainText("Máquina");
    await exchange(game);
    await expect(game.$(".headline")).toHaveText("Tu turno");
  });
});

test("without a strict policy, the first screen asks for no style sheet and logs nothing", async ({ page }) => {
  const [site, logged] = [await host(), []];
  page.on("console", (message) => logged.push(message.text()));
  const game = new Game(page, site.url);
  await openSlowly(game);
  await exchange(game);
  await expect(game.$("#tabs")).toHaveCSS("position", "fixed");
  expect([site.requests.filter((path) => path.endsWith(".css")), logged]).toEqual([[], []]);
  await site.close();
});

test("without a policy, the first paint and the first reply wait for no file", async ({ page }) => {
  const site = await host();
  await page.route("**/release-*/**", () => {});
  await page.goto(site.url, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  await exchange(new Game(page, site.url));
  await site.close();
});
