import { controlled } from "./support/releases.js";
import { POLICY, host } from "./support/server.js";
import { TWO, expect, test } from "./support/test.js";

/** X wins the boards 1, 2 and 3 with their middle rows, and is sent to a closed board on the way. */
const X_WINS = "14 41 15 51 16 62 24 42 25 52 26 63 34 43 35 53 36".split(" ");
const ULTIMATE = { game: "ultimate", start: "one", next: "same" };

const cellsOf = (board, cells = "123456789") => [...cells].map((cell) => `${board}${cell}`);
const areas = (game, flag) => game.$(`#areas > [${flag}]`).evaluateAll((areas) => areas.map(({ id }) => id.at(-1)).join(""));

async function playFirstLegalMoves(game) {
  await game.settled();
  while (await game.board.getAttribute("data-turn")) {
    await game.$("[data-legal]").first().dispatchEvent("click");
    await game.settled();
  }
}

const WAYS = {
  clicks: (game, move) => game.click(move),
  typing: (game, move, isFree) => game.type(isFree ? `${move[0]}-${move[1]}` : move[1]),
  keys: (game, move, isFree) => game.page.keyboard.type(isFree ? move : move[1]),
};

for (const [way, makeMove] of Object.entries(WAYS)) {
  test(`a whole game by ${way}`, async ({ game }) => {
    await game.open({ ...TWO, ...ULTIMATE });
    await game.cell(11).focus();
    for (const move of X_WINS) await makeMove(game, move, move === "14");
    expect([await game.moves(), await game.score(), await game.names("[data-legal]")]).toEqual([X_WINS.join(" "), "1 0 0", []]);
    await expect(game.board).toHaveAttribute("data-result", "x");
    await expect(game.board).toHaveAttribute("data-boards", "xxxoo....");
    expect([await areas(game, "data-winning"), await areas(game, "data-next")]).toEqual(["123", ""]);
  });
}

test("the board shows where to play and where a cell sends, and a refusal points there", async ({ game, page }) => {
  await game.open({ ...TWO, ...ULTIMATE });
  await expect(game.$("[data-legal]")).toHaveCount(81);
  await game.cell(53).hover();
  expect(await areas(game, "data-next")).toBe("3");
  await game.click("55 11");
  expect([await game.names("[data-legal]"), await areas(game, "data-active")]).toEqual([cellsOf(5, "12346789"), "5"]);
  await expect(game.error).toContainText("the centre board");
  expect([await areas(game, "data-refused"), await areas(game, "data-next")]).toEqual(["5", ""]);
  await page.mouse.move(0, 0);
  await game.cell(54).press("ArrowUp");
  await expect(game.cell(51)).toBeFocused();
  await expect(game.cell(51)).toHaveAccessibleName(/centre board.*top left.*the top left board/);
  expect(await areas(game, "data-next")).toBe("1");
  await page.keyboard.press("Shift+B");
  await expect(game.advice).toContainText(/The centre board.*5: X/);
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("the top left board");
  expect(await areas(game, "data-next")).toBe("");

  await game.press("new-match");
  for (const move of [...X_WINS.slice(0, 5), "61"]) await game.type(move);
  expect(await areas(game, "data-active")).toBe("23456789");
  await game.click("11");
  await expect(game.error).toContainText("closed");
  await page.keyboard.press("b");
  await expect(game.advice).toContainText(/large board.*won by X/);
  await page.keyboard.type("9");
  await game.click("92");
  await page.keyboard.type("3");
  expect(await game.moves()).toMatch(/61 92 23$/);
});

test("a whole game against the engine, offline and under the strict policy", async ({ game, page, problems }) => {
  const site = await host({ headers: { "Content-Security-Policy": POLICY } });
  await game.open({}, site.url);
  await controlled(page);
  await site.close();
  await game.reload();
  await game.set({ ...ULTIMATE, opponent: "hard", pace: "instant" });
  await playFirstLegalMoves(game);
  expect(await game.score()).toBe("0 0 1");
  await game.press("tab-games");
  await expect(game.$("#statistics-rows")).toContainText("Ultimate");
  // The browser may report its failed look for a new service worker.
  expect(problems.splice(0).filter((problem) => !/fetching the script/.test(problem))).toEqual([]);
});

test("two tabs give one reply, and an answer to a move that was undone is dropped", async ({ game, page, newTab }) => {
  await game.open({ ...ULTIMATE, opponent: "perfect", pace: "instant" });
  await expect(game.$("#name-2")).toHaveValue("Master");
  const other = await newTab();
  await page.evaluate(() => ["cell-11", "undo", "cell-59"].forEach((id) => document.getElementById(id).click()));
  await game.settled();
  expect(await game.moves()).toMatch(/^59 9\d$/);
  await expect.poll(() => other.moves()).toBe(await game.moves());
  await other.settled();
  await expect(other.$("#previous-match")).toBeHidden();
});

test.describe("with the engine's files spoilt", () => {
  test.use({ serviceWorkers: "block" });

  test("the page reports an engine that cannot load, and replaces one that dies", async ({ game, context, problems }) => {
    await game.open({ ...ULTIMATE, opponent: "hard" });
    await context.route("**/engine_bg.wasm", (route) => route.fulfill({ status: 404 }));
    await game.click("55");
    await expect(game.$("#trouble")).toContainText("engine");
    await expect(game.board).not.toHaveAttribute("data-solving");
    await context.unrouteAll();
    const dying = { contentType: "text/javascript", body: "onmessage = () => { throw new Error(); };" };
    await context.route("**/engine/worker.js", (route) => route.fulfill(dying), { times: 1 });
    await game.press("retry-engine");
    await game.settled();
    expect(await game.moves()).toMatch(/^55 5\d$/);
    await expect(game.$("#trouble")).toBeEmpty();
    problems.length = 0;
  });
});

test("the coach estimates until it has proof, and See why shows its progress", async ({ game, page }) => {
  test.slow();
  await game.open({ ...TWO, ...ULTIMATE });
  await game.type(X_WINS[0]);
  expect(page.workers()).toEqual([]);
  await game.set({ coach: true });
  await game.settled();
  expect([await game.names("[data-chance]"), await game.names("[data-outcome]")]).toEqual([cellsOf(4), []]);
  await expect(game.cell(41)).toHaveAccessibleName(/about \d+%/);
  await game.set({ coach: false });
  for (const move of X_WINS.slice(1, -1)) await game.type(move);
  await game.press("hint");
  await game.settled();
  expect(await game.names("[data-hint]")).toEqual(["36"]);
  await game.click("36");
  const seen = await game.$("#review").evaluate((button) => (button.click(), document.getElementById("review-progress").hidden));
  expect(seen).toBe(false);
  await game.$("#review-progress").waitFor({ state: "hidden", timeout: 200_000 });
  await expect(game.$("#chart")).toBeVisible();
  await expect(game.advice).toContainText(/move \d+/i);
});

test("think plays Ultimate, and the other exports point to it", async ({ game, page }) => {
  await game.open();
  const answers = await page.evaluate(async (moves) => {
    const { analyse, choose, think } = window.wasmBindings;
    const calls = [
      () => think("ultimate", moves, { level: "machine" }),
      () => think("ultimate", "55", { ms: 50 }),
      () => think("ultimate", "55 11", { level: "easy" }),
      () => analyse("ultimate", ""),
      () => choose("ultimate", "", "perfect"),
    ];
    return Promise.all(calls.map((call) => Promise.resolve().then(call).catch(String)));
  }, X_WINS.slice(0, -1).join(" "));
  expect(answers).toMatchObject([
    { move: "36" },
    { move: expect.stringMatching(/^5\d$/), nodes: expect.any(Number) },
    expect.stringMatching(/Error.*11/),
    expect.stringContaining("think("),
    expect.stringContaining("think("),
  ]);
});
