// Lessons, exploring, and the review that plays itself out.
import { TWO, expect, test } from "./support/test.js";

test("the whole course can be done by its hints, and is remembered", async ({ game }) => {
  test.slow();
  await game.open({ pace: "instant", ...TWO });
  await game.play("5");
  await game.press("tab-learn");
  const lessons = await game.$("#lessons button").count();
  expect(lessons).toBeGreaterThan(10);
  for (let lesson = 0; lesson < lessons; lesson += 1) {
    await game.press("lesson-next");
    await expect(game.board).toHaveAttribute("data-lesson", "open");
    await game.settled();
    while ((await game.board.getAttribute("data-lesson")) === "open") await game.followHint();
  }
  await game.press("lesson-exit");
  expect([await game.marks(), await game.score()]).toEqual(["....x....", "0 0 0"]);
  await game.reload();
  await game.press("tab-learn");
  await expect(game.$("#lessons [data-state=done]")).toHaveCount(lessons);
});

test("a wrong move in a lesson is explained, and can be tried again", async ({ game }) => {
  await game.open();
  await game.press("lesson-next");
  await game.settled();
  const [start, task] = [await game.marks(), await game.advice.textContent()];
  await game.press("hint");
  await game.click((await game.names("[data-legal]:not([data-hint])"))[0]);
  await expect(game.advice).not.toHaveText(task);
  await expect(game.$("[data-ghost]").first()).toBeVisible();
  expect(await game.marks()).toBe(start);
  await game.followHint();
  await expect(game.$("#lesson-progress")).toHaveAttribute("value", "1");
});

test("exploring moves for both sides, gives a link, and leaves the match as it was but helped", async ({ game, friend }) => {
  await game.open({ pace: "instant" });
  await game.play("5");
  const moves = await game.moves();
  await game.$("[data-move='5']").click();
  await game.press("explore");
  await game.play("2");
  await expect(game.cell(1)).toHaveAttribute("data-outcome", "win");
  await game.press("explore-link");
  await friend.open({}, await game.$("#share-link").inputValue());
  expect(await friend.marks()).toBe(".o..x....");
  await game.press("explore-step");
  await expect.poll(() => game.moves()).toMatch(/^5 \d 2 \d$/);
  await game.press("undo");
  expect(await game.marks()).toBe(".o..x....");
  await game.press("explore-auto");
  await expect(game.board).toHaveAttribute("data-result", "x");
  await game.press("explore-exit");
  await expect(game.board).not.toHaveAttribute("data-explore");
  expect([await game.moves(), await game.score()]).toEqual([moves, "0 0 0"]);
  await game.press("resign");
  await game.press("tab-games");
  await expect(game.$("#statistics-rows tr").last()).toHaveText(/help001/);
});

test("a game without end stops playing itself, and a position can be played out", async ({ game }) => {
  await game.open({ pace: "instant" });
  await game.open({}, `${game.url}?game=kit-kat-toe&moves=5`);
  await game.press("explore-auto");
  await expect(game.status).toContainText("stopped");
  await game.$("[data-move]").first().dispatchEvent("click");
  await game.press("explore-play");
  await expect(game.board).not.toHaveAttribute("data-explore");
  await game.play("1");
  expect(await game.moves()).toMatch(/^5 1 \d$/);
});

test("See why plays the punishment out by itself, and draws the fork", async ({ game, page }) => {
  await page.clock.install();
  await game.open(TWO);
  await game.play("5 2 1 9 7 3 4");
  await page.clock.pauseAt(Date.now() + 600_000);
  await game.press("review");
  expect(await game.marks()).toBe(".o..x....");
  const threats = [];
  while (await game.board.getAttribute("data-turn")) {
    await page.clock.runFor(1100);
    threats.push((await game.names("[data-threat=x]")).length);
  }
  expect(threats).toContain(2);
  await expect(game.board).toHaveAttribute("data-result", "x");
  await game.press("undo");
  await expect(game.board).toHaveAttribute("data-result", "");
  await game.press("explore-exit");
  expect([await game.marks(), await game.score()]).toEqual(["xooxx.x.o", "1 0 0"]);
});
