// The engine's workers: how they are asked, and how they are replaced.
import { expect, test } from "./support/test.js";

// Without one, the engine's files come from the host, where a test can spoil them.
test.use({ serviceWorkers: "block" });
test.afterEach(({ problems }) => problems.splice(0, Infinity, ...problems.filter((problem) => !/Service Worker/.test(problem))));

/** The move that the match's engine answers with, or its error. */
const ask = (page) =>
  page.evaluate(() => window.ticTacToe.askEngine("think", ["classic", "1 5 2", 1n, "perfect"]).then(([, move]) => move, String));

const think = (page, ...args) =>
  page.evaluate((args) => window.wasmBindings.think(...args).catch((error) => error instanceof Error && error.message), args);

/** Serves a script in place of one of the engine's, so many times. */
const replace = (page, file, body, times) =>
  page.context().route(`**/engine/${file}`, (route) => route.fulfill({ contentType: "text/javascript", body }), { times });

test("think answers for a level or a time, and leaves the match alone", async ({ game, page }) => {
  await game.open();
  expect(await think(page, "classic", "1 5 2", { level: "perfect" })).toEqual({ move: "3", nodes: expect.any(Number), line: expect.stringMatching(/^3 7 4 6/) });
  for (const [id, moves] of [["ultimate", "55 51"], ["five-15", "h8 i9"]]) {
    const { move, line } = await think(page, id, moves, { level: "medium" });
    expect(line).toMatch(new RegExp(`^${move} \\S+ \\S+`));
  }
  expect(await think(page, "classic", "1 4 2 5", { ms: 50 })).toMatchObject({ move: "3" });
  expect(await game.moves()).toBe("");
});

test("think rejects with the cause, and goes on working", async ({ game, page }) => {
  await game.open();
  const easy = { level: "easy" };
  expect(await think(page, "chess", "", easy)).toContain("chess");
  expect(await think(page, 5, "", easy)).toContain("game");
  expect(await think(page, "classic", "5 5", easy)).toContain("5");
  expect(await think(page, "classic", "1 4 2 5 3", easy)).toContain("over");
  expect(await think(page, "classic", "", { level: "grand" })).toContain("grand");
  for (const options of [undefined, null, "easy", {}, { level: "easy", ms: 5 }]) {
    expect(await think(page, "classic", "", options)).toContain("options");
  }
  for (const ms of [0, -1, NaN, Infinity, 60_001, "5", null]) expect(await think(page, "classic", "", { ms })).toContain("60000");
  expect(await think(page, "classic", "1 5 2", { level: "perfect" })).toMatchObject({ move: "3" });
  expect(page.workers()).toHaveLength(1);
});

test("the match keeps only its newest waiting question, while calls of think all queue on another worker", async ({ game, page }) => {
  await game.open();
  const answers = await page.evaluate(() => {
    const games = ["1 5 2", "1 5 4", "9 5 8", "3 5 2"];
    const settle = (answer) => answer.catch((error) => error instanceof Error && error.name);
    const match = games.map((moves) => window.ticTacToe.askEngine("think", ["classic", moves, 1n, "perfect"]).then(([, move]) => move));
    const exported = games.map((moves) => window.wasmBindings.think("classic", moves, { level: "perfect" }).then(({ move }) => move));
    return Promise.all([...match, ...exported].map(settle));
  });
  expect(answers).toEqual(["3", "AbortError", "AbortError", "1", "3", "7", "7", "1"]);
  expect(page.workers()).toHaveLength(2);
});

const TRAPPING = "export default () => {}; export function think() { throw new WebAssembly.RuntimeError('unreachable'); }";

test("a worker that traps is replaced, and the question tried once more", async ({ game, page }) => {
  await game.open();
  await replace(page, "engine.js", TRAPPING, 3);
  expect(await ask(page)).toContain("unreachable");
  expect(await ask(page)).toBe("3");
});

const STOPPING = { hangs: "for (;;);", "dies without a word": "close();" };

for (const [fate, body] of Object.entries(STOPPING)) {
  test(`a worker that ${fate} is replaced`, async ({ game, page }) => {
    await page.clock.install();
    await game.open();
    await replace(page, "worker.js", `onmessage = () => { ${body} };`, 1);
    const served = page.context().waitForEvent("response", (response) => response.url().endsWith("engine/worker.js"));
    const answer = ask(page);
    await served;
    await page.clock.fastForward(20_000);
    expect(await answer).toBe("3");
  });
}

for (const file of ["client.js", "worker.js", "engine.js", "engine_bg.wasm"]) {
  test(`without ${file} a question rejects, and the next one starts afresh`, async ({ game, page, context, problems }) => {
    await game.open();
    await context.route(`**/engine/${file}`, (route) => route.fulfill({ status: 404 }));
    expect(await ask(page)).toContain("Error");
    await context.unrouteAll();
    expect(await ask(page)).toBe("3");
    await expect(game.error).toBeEmpty();
    problems.length = 0;
  });
}
