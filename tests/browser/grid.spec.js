// Four in a row, the first game whose cells have coordinates.
import { TWO, expect, test } from "./support/test.js";

const FOUR = { ...TWO, game: "four" };

test("two people play by clicks, with undo, a reload and a link", async ({ game, friend }) => {
  await game.open(FOUR);
  await expect(game.$("[data-cell]")).toHaveCount(16);
  await game.play("a1 a2 b1 d4");
  await game.press("undo");
  await game.reload();
  expect([await game.moves(), await game.marks()]).toEqual(["a1 a2 b1", "........o...xx.."]);
  await friend.open({}, await game.link());
  await friend.play("b2 c1 c2 d1");
  await game.open({}, await friend.link());
  await expect(game.board).toHaveAttribute("data-result", "x");
  expect([await game.names("[data-winning]"), await game.score()]).toEqual([["a1", "b1", "c1", "d1"], "1 0 0"]);
});

test("and by keys and typed moves, until no line is possible", async ({ game, page }) => {
  await game.open(FOUR);
  await game.cell("a4").focus();
  for (const key of ["5", "Enter", "End", "ArrowRight", "Space", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(game.cell("c3")).toHaveAccessibleName("c3, X, last move");
  await page.keyboard.press("b");
  await expect(game.advice).toContainText("a4: X. b4: empty.");
  await game.type("e1");
  await expect(game.error).toContainText("a1 to d4");
  for (const move of ["B3", "b 2", "2c", "d-1", "a,1"]) await game.type(move);
  expect(await game.moves()).toBe("a4 d4 c3 b3 b2 c2 d1 a1");
  await expect(game.board).toHaveAttribute("data-result", "draw");
});

test("every level replies, the coach proves its values, and think plays it", async ({ game, page }) => {
  await game.open({ game: "four", pace: "instant" });
  for (const opponent of ["easy", "machine", "hard", "perfect"]) {
    await game.set({ opponent });
    await game.play("b2");
    expect(await game.moves()).toMatch(/^b2 [a-d][1-4]$/);
  }
  await game.set({ coach: true });
  await expect(game.$("[data-outcome=draw]")).toHaveCount(14);
  const thought = await page.evaluate(() => window.wasmBindings.think("four-4", "a1a2b1b2c1", { ms: 50 }));
  expect(thought.move).toBe("d1");
});
