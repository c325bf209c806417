import { readFileSync } from "node:fs";
import { TWO, expect, test } from "./support/test.js";

async function puzzle(game) {
  await game.$("[data-puzzle]").waitFor();
  return Promise.all(["game", "moves"].map((part) => game.board.getAttribute(`data-puzzle-${part}`)));
}

/** Follows the hints, as a player could. */
async function solve(game) {
  await puzzle(game);
  while ((await game.board.getAttribute("data-puzzle")) !== "solved") await game.followHint();
}

test("puzzles stay with a game for a while, explain a wrong move, and leave the match alone", async ({ game }) => {
  await game.open({ pace: "instant", ...TWO, coach: true });
  await game.play("5 1");
  const games = [];
  for (let solved = 0; solved < 10; solved += 1) {
    await game.press("puzzle-next");
    const [id, moves] = await puzzle(game);
    const start = await game.marks();
    games.push(id);
    await expect(game.$("[data-outcome]")).toHaveCount(0);
    await game.click(await game.pick(id, moves, "worst"));
    await expect(game.board).toHaveAttribute("data-puzzle", "failed");
    await expect(game.advice).toContainText(/loses|slip|too slow/);
    expect(await game.marks()).toBe(start);
    await solve(game);
  }
  expect(games.slice(0, 2)).toEqual(["classic", "classic"]);
  expect(new Set(games).size).toBeGreaterThan(2);
  await game.press("puzzle-exit");
  expect(await game.marks()).toBe("o...x....");
  await game.reload();
  expect(await game.marks()).toBe("o...x....");
  await expect(game.$("#puzzle-progress")).toContainText(/3.*10 solved/);
  await expect(game.$("#statistics-rows tr")).toHaveCount(0);
});

test("a reload keeps a puzzle as it stood, in that tab alone, and Back leads to the match", async ({ game, page, newTab }) => {
  await game.open(TWO);
  await game.play("5");
  await game.press("puzzle-next");
  const before = await puzzle(game);
  await game.click(await game.pick(...before, "worst"));
  await game.reload();
  expect(await puzzle(game)).toEqual(before);
  await expect(game.board).toHaveAttribute("data-puzzle", "failed");
  expect(await (await newTab()).marks()).toBe("....x....");
  await page.goBack();
  await expect(game.board).not.toHaveAttribute("data-puzzle");
  expect(await game.marks()).toBe("....x....");
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily puzzle follows the local date, changes at midnight, and keeps a streak", async ({ game, page }) => {
    const pinned = readFileSync("tests/fixtures/daily-2027.txt", "utf8").split("\n");
    await page.clock.install({ time: new Date("2027-01-01T23:50:00+13:00") });
    await game.open({ pace: "instant" });
    await game.press("puzzle-daily");
    expect(`2027-01-01 ${(await puzzle(game)).join(" ")}`).toBe(pinned[0]);
    await solve(game);
    await expect(game.$("#puzzle-daily")).toHaveAttribute("data-state", "solved");
    await page.clock.fastForward("10:01");
    await expect(game.$("#puzzle-daily")).toHaveAttribute("data-state", "open");
    await game.press("puzzle-daily");
    await expect(game.$("#puzzle-banner")).toContainText("2 January");
    expect(`2027-01-02 ${(await puzzle(game)).join(" ")}`).toBe(pinned[1]);
    await solve(game);
    await game.press("puzzle-share");
    await expect(game.$("#share-link")).toHaveValue(/2 January.*🔥2.* http[^#]*\?puzzle=2027-01-02$/);
    await expect(game.$("#streak")).toHaveText("2");
    await expect(game.$("#daily-week [data-solved]")).toHaveCount(2);
  });
});
