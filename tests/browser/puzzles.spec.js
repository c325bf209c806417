import { readFileSync } from "node:fs";
import { TWO, expect, test } from "./support/test.js";

async function puzzle(game) {
  await game.$("[data-puzzle]").waitFor();
  return Promise.all(["game", "moves"].map((part) => game.board.getAttribute(`data-puzzle-${part}`)));
}

/** Follows the hints, as a player could. */
async function solve(game) {
  await puzzle(game);
  while ((await game.board.getAttribute("data-puzzle")) !== "solved") {
    await game.press("hint");
    await game.type((await game.advice.textContent()).split(".")[0].replace(/\D/g, ""));
    await game.settled();
  }
}

test("puzzles take turns among the games, explain a wrong move, and leave the match alone", async ({ game }) => {
  await game.open({ ...TWO, coach: true, pace: "instant" });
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
  expect(games.slice(0, 5)).toEqual(["classic", "kit-kat-toe", "misere", "vanishing", "morris"]);
  await game.press("puzzle-exit");
  expect(await game.marks()).toBe("o...x....");
  await game.press("puzzle-next");
  await game.reload();
  expect(await game.marks()).toBe("o...x....");
  await expect(game.$("#puzzle-progress")).toContainText("level 3, 10 solved");
  await expect(game.$("#statistics-rows tr")).toHaveCount(0);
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
    await game.press("puzzle-daily");
    await page.clock.runFor("10:01");
    await expect(game.status).toContainText("2027-01-02");
    expect(`2027-01-02 ${(await puzzle(game)).join(" ")}`).toBe(pinned[1]);
    await solve(game);
    await game.press("puzzle-share");
    await expect(game.$("#share-link")).toHaveValue(/2027-01-02: solved with 0 wrong moves .* Streak: 2 days\. http[^#]*$/);
  });
});
