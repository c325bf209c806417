import { TWO, expect, test } from "./support/test.js";

test("undo and redo, by button and by key, take a point back and replay the same reply", async ({ game, page }) => {
  await game.open({ opponent: "perfect", pace: "instant" });
  await game.playOut("classic", "worst");
  const moves = await game.moves();
  await game.press("undo");
  expect([await game.moves(), await game.score()]).toEqual([moves.slice(0, -4), "0 0 0"]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+Shift+z");
  await page.keyboard.press("Control+y");
  expect([await game.moves(), await game.score()]).toEqual([moves, "0 0 1"]);
});

test("the move list shows an earlier board, leads back, and continues from there", async ({ game }) => {
  await game.open(TWO);
  await game.play("1 4 2 5 3");
  await game.$("[data-move='4']").click();
  expect([await game.marks(), await game.score()]).toEqual(["x..o.....", "1 0 0"]);
  await game.press("return");
  await expect(game.board).toHaveAttribute("data-result", "x");
  await game.$("[data-move='3']").press("ArrowLeft");
  await expect(game.$("[data-move='5']")).toBeFocused();
  await game.click("9");
  expect([await game.moves(), await game.score()]).toEqual(["1 4 2 5 9", "0 0 0"]);
  await game.press("show-start");
  expect([await game.marks(), await game.moves()]).toEqual([".........", "1 4 2 5 9"]);
  await game.press("previous-match");
  expect([await game.moves(), await game.score()]).toEqual(["1 4 2 5 3", "1 0 0"]);
});

test("a hint marks both ends of a slide and says why", async ({ game }) => {
  await game.open({ ...TWO, game: "kit-kat-toe" });
  await game.play("1 4 2 5 6 9");
  await game.press("hint");
  await expect(game.advice).toContainText(/6 to 3.*wins.*1-2-3/);
  expect(await game.cells("[data-hint]")).toBe("36");
});

test("the coach shows each move's worth in words, and judges the moves made", async ({ game }) => {
  await game.open({ ...TWO, coach: true });
  await game.play("5");
  expect([await game.cells("[data-outcome=draw]"), await game.cells("[data-outcome=loss]")]).toEqual(["1379", "2468"]);
  await expect(game.cell(2)).toContainText("Loss in 3");
  await game.play("2");
  await expect(game.$("[data-move='2']")).toHaveAttribute("data-verdict", "mistake");
  await game.set({ coach: false });
  await expect(game.$("[data-outcome], [data-verdict]")).toHaveCount(0);
});

test("the review is offered, explains, charts and goes back to the mistake", async ({ game }) => {
  await game.open(TWO);
  await game.play("5 2 1 9 7 3 4");
  await expect(game.advice).toBeEmpty();
  await game.press("review");
  await expect(game.advice).toContainText(/move 2, .*fork/);
  await expect(game.$("#chart")).toBeVisible();
  await expect(game.$("[data-verdict=mistake]")).toHaveText("2");
  await game.press("retry");
  expect(await game.marks()).toBe("....x....");
});

test("statistics tell helped rounds apart, and a loss offers the level below", async ({ game }) => {
  await game.open();
  await game.press("resign");
  await game.press("change-level");
  await expect(game.$("#opponent")).toHaveValue("easy");
  await game.set({ opponent: "machine" });
  await game.press("hint");
  await game.press("resign");
  await game.press("tab-games");
  await expect(game.$("#statistics-rows tr")).toHaveText([/Classic, Machine.*2 losses/, /^Unaided001/, /^With help001/]);
});
