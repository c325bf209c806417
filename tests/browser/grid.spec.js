// Four and five in a row.
import { isLive, play, shows, test as liveTest } from "./support/live.js";
import { TWO, expect, test } from "./support/test.js";

const FOUR = { ...TWO, game: "four", size: "4" };
const FIVE = { ...TWO, game: "five" };
const X_WINS = "h8 h9 i9 g9 j10 i10 g7 f6 k11";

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
  await game.open({ game: "four", size: "4", pace: "instant" });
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

test("five in a row is played by mouse, and a new size starts a new match", async ({ game }) => {
  await game.open(FIVE);
  await game.play(X_WINS);
  expect([await game.names("[data-winning]"), await game.score()]).toEqual([["g7", "h8", "i9", "j10", "k11"], "1 0 0"]);
  await game.set({ size: "11" });
  await game.reload();
  await expect(game.$("#size")).toHaveValue("11");
  expect([await game.$("[data-cell]").count(), await game.score()]).toEqual([121, "0 0 0"]);
});

test("and by keys, with each threat told, a jump to the last move and its lines read out", async ({ game, page }) => {
  await game.open(FIVE);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await game.cell("h8").focus();
  await press("Enter ArrowUp Enter ArrowDown ArrowRight Enter ArrowUp Enter ArrowDown ArrowRight Enter");
  await expect(game.status).toContainText("played j8. That makes an open three: h8-i8-j8.");
  await press("Home ArrowUp l Shift+B");
  await expect(game.cell("j8")).toBeFocused();
  await expect(game.advice).toContainText("Row: X on h8, X on i8, X on j8. Column: X on j8. Falling diagonal: O on i9, X on j8.");
  await press("ArrowUp Enter ArrowDown ArrowRight Enter");
  await expect(game.status).toContainText("That threatens to win on g8 and l8.");
  await press("ArrowUp Enter ArrowDown ArrowRight Enter");
  await expect(game.board).toHaveAttribute("data-result", "x");
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("the board is whole, and a finger previews each move before it plays it", async ({ game }) => {
    await game.open(FIVE);
    for (const corner of ["a1", "o15"]) await expect(game.cell(corner)).toBeInViewport({ ratio: 1 });
    await game.cell("a1").tap();
    await game.cell("h8").tap();
    expect([await game.cells("[data-chosen]"), await game.moves()]).toEqual(["h8", ""]);
    await game.$("#confirm").tap();
    for (const move of X_WINS.split(" ").slice(1)) {
      await game.cell(move).tap();
      await game.cell(move).tap();
    }
    expect([await game.moves(), await game.score()]).toEqual([X_WINS, "1 0 0"]);
  });

  test("a finger that slides moves the preview, and large cells need none", async ({ game, page }) => {
    await game.open(FIVE);
    const devtools = await page.context().newCDPSession(page);
    for (const [type, name] of [["touchStart", "h8"], ["touchMove", "j8"], ["touchMove", "k5"]]) {
      const { x, y, width } = await game.cell(name).boundingBox();
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
    }
    // The finger rests first. Lifted in motion it flings, and the browser then swallows the next tap.
    await page.waitForTimeout(200);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(game.cell("k5")).toHaveAttribute("data-chosen");
    await game.cell("k5").evaluate((cell) => cell.click());
    expect(await game.moves()).toBe("k5");
    await game.set({ game: "four" });
    await game.cell("c3").tap();
    expect(await game.moves()).toBe("c3");
  });
});

test("offline, Master wins a round of five in a row, which is then reviewed", async ({ game, page, context }) => {
  await game.open({ game: "five", size: "11", opponent: "perfect", pace: "instant" });
  await game.play("a1");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await game.reload();
  await game.followHint();
  await context.setOffline(true);
  await game.reload();
  while (await game.board.getAttribute("data-turn")) await game.play((await game.names("[data-mark='']")).at(-1));
  await expect(game.board).toHaveAttribute("data-result", "o");
  await game.press("review");
  await expect(game.advice).toContainText("dotted move", { timeout: 30_000 });
});

test("a review finds the move that lost, and plays the win out", async ({ game }) => {
  await game.open({ ...FIVE, size: "11" });
  await game.play("f6 f7 g6 e5 e6 a11 d6");
  await game.press("resign");
  await game.press("review");
  await expect(game.cell("a11")).toHaveAccessibleName(/the mistake/);
  await expect(game.$("[data-winning]")).toHaveCount(5, { timeout: 30_000 });
});

liveTest("friends play five in a row live, and go on to another size together", async ({ pair }) => {
  const { host, guest } = await pair({ game: "five" });
  await play([host, guest], "h8 h9");
  await expect(guest.$("#size")).toBeDisabled();
  await play([host, guest], X_WINS.slice("h8 h9 ".length));
  await shows(guest, X_WINS);
  await guest.set({ size: "11" });
  await expect(host.$("[data-cell]")).toHaveCount(121);
  await isLive(host, "connected");
});
