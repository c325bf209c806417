// The ladder of opponents, the rating, and puzzles in the deep games.
import { expect, test } from "./support/test.js";

const values = (select) => select.locator("option").evaluateAll((options) => options.map(({ value }) => value).join(" "));

test("a card leads to its ladder, a face starts a match, and Back retraces the way", async ({ game, page }) => {
  await game.open();
  await game.press("tab-games");
  await game.tap(game.$(".game[data-game=ultimate]"));
  await game.reload();
  await expect(game.$("#faces button")).toHaveCount(9);
  await page.goBack();
  await game.tap(game.$(".game[data-game=morris]"));
  await expect(game.$("#faces button")).toHaveCount(4);
  await game.tap(game.$("#back"));
  await game.tap(game.$(".game[data-game=five-15]"));
  await game.tap(game.$("#ladder-sizes [data-game=five-11]"));
  await game.tap(game.$("[data-challenge=expert]"));
  await expect(game.$("[data-cell]")).toHaveCount(121);
  await expect(game.$("#opponent")).toHaveValue("expert");
  await page.waitForFunction(() => !history.state.includes("\n"));
  expect(await values(game.$("#opponent"))).toBe("human easy beginner machine medium hard strong expert champion perfect");
  await game.press("tab-games");
  await game.tap(game.$("[data-play=classic]"));
  expect([await values(game.$("#opponent")), await game.$("#opponent").inputValue()]).toEqual(["human easy machine hard perfect", "hard"]);
});

test("every level replies in both deep games, and think takes each in any game", async ({ game, page }) => {
  await game.open({ pace: "instant" });
  for (const [id, move] of [["ultimate", "55"], ["five", "h8"]]) {
    for (const opponent of ["easy", "beginner", "medium", "strong", "expert", "champion"]) {
      await game.set({ game: id, opponent });
      await game.play(move);
      expect((await game.moves()).split(" ")).toHaveLength(2);
    }
  }
  expect(await page.evaluate(() => window.wasmBindings.think("classic", "1 5 2", { level: "champion" }))).toMatchObject({ move: "3" });
});

test("a round moves the rating once, whatever a second tab, undo and a reload do", async ({ game, context }) => {
  await game.open({ game: "ultimate", pace: "instant" });
  const other = await context.newPage();
  await other.goto(game.url);
  await expect(game.$("#rating")).toHaveText("");
  await game.play("55");
  await game.press("resign");
  await expect(game.status).toContainText("Your first rating");
  const rating = await game.$("#rating").textContent();
  await expect(other.locator("#rating")).toHaveText(rating);
  await game.press("undo");
  await game.press("resign");
  await game.reload();
  await expect(game.$("#rating")).toHaveText(rating);
  await game.press("change-level");
  await game.press("resign");
  expect(Number(await game.$("#rating").textContent())).toBeLessThan(Number(rating));
});

for (const id of ["ultimate", "five-15"]) {
  test(`puzzles of ${id} get harder, outlast a reload and work offline`, async ({ game, page, context }) => {
    await game.open({ pace: "instant" });
    await page.evaluate(() => navigator.serviceWorker.ready);
    await game.reload();
    await context.setOffline(true);
    await game.open({}, `${game.url}?puzzle=${id}`);
    for (const turns of [1, 2, 2, 3]) {
      await expect(game.status).toContainText(`Win in ${turns}`);
      await expect(game.board).toHaveAttribute("data-puzzle-game", id);
      let moves = await game.board.getAttribute("data-puzzle-moves");
      for (let left = turns; left > 0; left--) {
        const { move } = await page.evaluate(([id, moves]) => window.wasmBindings.think(id, moves, { level: "perfect" }), [id, moves]);
        await game.play(move);
        await game.reload();
        moves += ` ${move} ${await game.cells("[data-last]")}`;
      }
      await expect(game.board).toHaveAttribute("data-puzzle", "solved");
      await game.press("puzzle-next");
    }
  });
}
