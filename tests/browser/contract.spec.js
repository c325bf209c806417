// The names in docs/interfaces.md, used as a script uses them: on controls that may be hidden, with no waiting.
import { expect, test } from "./support/test.js";

const SETTINGS = {
  game: "classic kit-kat-toe misere vanishing morris ultimate four five",
  opponent: "machine human easy hard perfect",
  placement: "auto one three",
  mark: "x o",
  start: "default one two toss",
  next: "loser same",
  pace: "natural instant",
  theme: "system light dark",
  length: "open 2 3 5",
};

const NAMED = `name-1 name-2 coach sound board move status error score-1 score-2 score-draws rematch new-match resign offer-draw
  accept-draw decline-draw undo redo hint advice moves share share-link export import previous-match puzzle-daily puzzle-next
  puzzle-exit review explore explore-step explore-exit lesson-next lesson-exit my-games rounds
  open-record copy-moves save-record values lines deeper next-moment mistakes`.split(/\s+/);

/** Takes all steps in one task, and returns the state after the last. A step is a cell, an id, or `id=value`. */
const script = (game, steps) =>
  game.page.evaluate((steps) => {
    const byId = (id) => document.getElementById(id);
    for (const [id, value] of steps.split(" ").map((step) => step.split("="))) {
      const control = byId(id) ?? document.querySelector(`[data-cell="${id}"], [data-move="${id.slice(1)}"]`);
      if (value === undefined) control.click();
      else Object.assign(control, { value }).dispatchEvent(new Event("change"));
    }
    const marks = [...document.querySelectorAll("[data-cell]")].map((cell) => cell.dataset.mark || ".").join("");
    const score = ["score-1", "score-draws", "score-2"].map((id) => byId(id).textContent).join(" ");
    return { ...byId("board").dataset, marks, score, error: byId("error").textContent, link: byId("share-link").value };
  }, steps);

/** Runs each script in turn, and expects so much of the state after it. */
async function expectStates(game, states) {
  for (const [steps, state] of states) expect(await script(game, steps), steps).toMatchObject(state);
}

const REFUSED = { error: expect.stringMatching(/\w/) };

test("the settings have their values and defaults, and every name is there in every scene", async ({ game, page }) => {
  await game.open();
  for (const [id, values] of Object.entries(SETTINGS)) {
    const { value, all } = await game.$(`select#${id}`).evaluate(({ value, options }) => ({ value, all: [...options].map(({ value }) => value) }));
    expect([value, all.sort()]).toEqual([values.split(" ")[0], values.split(" ").sort()]);
  }
  await expect(game.$("#coach:checked, #sound:checked, [data-cell]:disabled, #move:focus")).toHaveCount(0);
  for (const id of ["game", "opponent", "move"]) await expect(game.$(`#${id}`)).toBeInViewport();
  for (const step of ["tab-games", "puzzle-next", "lesson-next", "explore", "game=ultimate"]) {
    await script(game, step);
    expect(await page.evaluate((ids) => ids.filter((id) => document.querySelectorAll(`#${id}`).length !== 1), NAMED)).toEqual([]);
    await expect(page.getByRole("status"), step).toHaveCount(1);
    await expect(page.getByRole("alert"), step).toHaveCount(1);
  }
});

test("a match is up to date when each handler returns", async ({ game }) => {
  await game.open();
  await expectStates(game, [
    ["5 1", { marks: "....x....", turn: "o", result: "", ...REFUSED }],
    ["undo", { marks: ".........", turn: "x", error: "" }],
    ["opponent=human name-1=Ada 1 4 2 5 3", { turn: "", result: "x", score: "1 0 0" }],
    ["@4", { marks: "x..o.....", turn: "x", result: "", score: "1 0 0" }],
    ["@3", { result: "x" }],
    ["rematch 5 offer-draw accept-draw", { marks: "....o....", result: "draw", score: "1 1 0" }],
    ["undo", { marks: "....o....", turn: "x", score: "1 0 0" }],
    ["resign", { result: "o", score: "1 0 1" }],
    ["placement=three next=same pace=instant theme=dark sound", { score: "1 0 1" }],
    ["name-1=", REFUSED],
    ["mark=o", { score: "0 0 0", error: "" }],
    ["previous-match", { marks: "....o....", score: "1 0 1" }],
    ["share", { link: expect.stringMatching(/#[a-z\d]+([-.][a-z\d]+)*$/) }],
    ["game=kit-kat-toe start=one 1 2 2 2 3", { marks: ".........", ...REFUSED }],
    ["5 4 7 9 5 2 3", { marks: "x.xox.o.o", turn: "o" }],
    ["new-match opponent=perfect game=classic start=two", { turn: "o" }],
  ]);
  await game.settled();
  await expectStates(game, [["undo", { turn: "x", marks: expect.stringMatching(/^\.*o\.*$/) }]]);
});

test("a match to two wins is decided, kept, sent, and followed by a new one", async ({ game, friend }) => {
  await game.open();
  const first = await script(game, "opponent=human next=same length=2 1 4 2 5 3");
  expect(first.match).toBeUndefined();
  const { link, match } = await script(game, "rematch 1 4 2 5 3 share");
  expect(match).toBe("x");
  await expect(game.status).toContainText("match");
  await expect(game.$("#card-1")).toHaveAttribute("data-wins", "2");
  await friend.open({}, link);
  await game.reload();
  for (const { board } of [game, friend]) await expect(board).toHaveAttribute("data-match", "x");
  expect((await script(game, "undo")).match).toBeUndefined();
  await expectStates(game, [
    ["redo rematch", { score: "0 0 0", marks: "........." }],
    ["length=3 1 4 2 5 3 rematch 1 4 2 5 3 rematch length=5", { score: "2 0 0" }],
    ["length=2", { score: "0 0 0" }],
  ]);
});

test("the solver waits on no timer", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.timers = 0;
    window.setTimeout = (...args) => (window.timers += 1) && setTimeout(...args);
  });
  await script(game, "pace=instant opponent=perfect game=vanishing 5");
  await game.settled();
  expect(await game.moves()).toMatch(/^5 \d$/);
  // The computer's pause, and perhaps the clock's full minute.
  expect(await page.evaluate(() => window.timers)).toBeLessThanOrEqual(2);
});

for (const pace of ["natural", "instant"]) {
  test(`at the ${pace} pace each message is spoken once, and a repeated refusal again`, async ({ game, page }) => {
    await game.open({ pace, opponent: "perfect" });
    await page.evaluate(() => {
      window.spoken = [];
      for (const region of document.querySelectorAll("#status, #error, [aria-live]")) {
        const note = () => region.textContent && window.spoken.push(region.textContent);
        new MutationObserver(note).observe(region, { childList: true, characterData: true, subtree: true });
      }
    });
    await game.play("5 5 5");
    await game.set({ theme: "dark" });
    const expected = [/You played 5/, /Perfect played \d.*Your turn/, /taken/, /taken/].map((message) => expect.stringMatching(message));
    expect(await page.evaluate(() => window.spoken)).toEqual(expected);
  });
}
