// What a child who cannot read can do.
import { TOURS, dressed, follow, tour } from "./states.js";
import { X_WINS } from "./support/game.js";
import { TWO, expect, test } from "./support/test.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

const styleOf = (locator, property, pseudo) => locator.evaluate((element, [property, pseudo]) => getComputedStyle(element, pseudo)[property], [property, pseudo]);

test("every button that can be in the row or under More has a picture", async ({ game, page }) => {
  const lacking = () =>
    page.evaluate(() => {
      const hasPicture = (button) => button.querySelector("svg") || getComputedStyle(button).getPropertyValue("--action") !== "";
      return [...document.querySelectorAll("#tools > * > *, #actions > *, #more-actions > * > *")].filter((it) => !hasPicture(it)).map(({ id }) => id);
    });
  expect(await tour(page, game.url, TOURS.learning, lacking)).toEqual([]);
  expect(await styleOf(game.$("#lesson-on"), "maskImage", "::before")).toContain("actions.svg");
});

test("the turn colours the board's rim and a card, and sound is one press away", async ({ game }) => {
  await game.open(TWO);
  for (const [card, colour, cell] of [["#card-1", "rgb(207, 51, 39)", 5], ["#card-2", "rgb(18, 107, 196)", 1]]) {
    await expect(game.$(card)).toHaveCSS("background-color", colour);
    expect(await styleOf(game.$("#stage"), "boxShadow")).toContain(colour);
    await game.cell(cell).tap();
  }
  await game.$("#sound").tap();
  await game.reload();
  await expect(game.$("#sound")).toBeChecked();
});

test("after a round, a tap on the board points at Play again", async ({ game, page }) => {
  await game.open(TWO);
  await dressed(page);
  await follow(page, X_WINS.classic);
  await game.cell(9).tap();
  await expect(game.error).toHaveAttribute("data-gentle");
  expect(await styleOf(game.$("#rematch"), "backgroundImage", "::after")).toContain("hand.svg");
  await game.press("rematch");
  await expect(game.$("#row")).not.toHaveAttribute("data-pointed");
});

test("a first loss offers an easier face, and a first win or draw offers Ultimate's picture", async ({ game }) => {
  await game.open({ pace: "instant" });
  await game.play("1");
  await game.press("resign");
  await expect(game.$("#change-level[data-level=easy] > .token")).toBeVisible();
  await game.press("change-level");
  await game.playOut("classic", "best");
  await expect(game.$("#change-level[data-game=ultimate] > .picture")).toBeVisible();
  await game.press("change-level");
  expect([await game.$("#game").inputValue(), await game.$("#opponent").inputValue()]).toEqual(["ultimate", "easy"]);
});

test("the first three lessons are done by pressing what the hand points at", async ({ game, page }) => {
  await game.open();
  await dressed(page);
  for (let lesson = 0; lesson < 3; lesson += 1) {
    await follow(page, "lesson-next");
    await expect(game.$("[data-pointer=now]")).toHaveCount(1);
    while ((await game.board.getAttribute("data-lesson")) === "open") {
      await game.$("[data-pointer], #lesson-on:not([hidden])").dispatchEvent("click");
      await game.settled();
    }
  }
  await follow(page, "lesson-next");
  await expect(game.$("[data-pointer]")).toHaveCount(0);
});

test("two people pick faces and sit facing each other, also after a reload", async ({ game, page }) => {
  await game.open({ ...TWO, seating: "facing" });
  for (const number of [1, 2]) await game.$(`#face-${number}`).tap();
  await game.reload();
  await dressed(page);
  expect(await game.$(".player").evaluateAll((cards) => cards.map((card) => card.dataset.level))).toEqual(["easy", "beginner"]);
  const sideOf = async (selector) => ((await game.$(selector).boundingBox()).y < (await game.board.boundingBox()).y ? "far" : "near");
  const places = () => Promise.all(["#card-1", "#card-2", "#words", "#other-words"].map(async (it) => `${await sideOf(it)} ${await styleOf(game.$(it), "rotate")}`));
  const board = await game.board.boundingBox();
  expect(await places()).toEqual(["near none", "far 180deg", "near none", "far 180deg"]);
  await game.cell(5).tap();
  expect(await places()).toEqual(["near none", "far 180deg", "far 180deg", "near none"]);
  expect(await game.board.boundingBox()).toEqual(board);
  await game.set({ opponent: "easy" });
  await expect(game.$("#card-2")).toHaveCSS("rotate", "none");
});

test("in Ultimate, a finger slides to the right cell before it lifts, or off the board to play nothing", async ({ game, page, context }) => {
  await game.open({ ...TWO, game: "ultimate" });
  await dressed(page);
  const screen = await context.newCDPSession(page);
  const at = async (locator) => locator.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const slide = async (first, ...later) => {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await at(first)] });
    for (const next of later) await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await at(next)] });
    await expect(game.$("[data-chosen]")).toHaveCount(1);
    // The finger rests first. Lifted in motion it flings, and the browser then swallows the next tap.
    await page.waitForTimeout(200);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(game.$("[data-chosen]")).toHaveCount(0);
  };
  await slide(game.cell(54), game.cell(55));
  expect(await game.moves()).toBe("55");
  await slide(game.cell(51), game.cell(52), game.$("#status"));
  expect(await game.moves()).toBe("55");
  await game.cell(53).tap();
  expect(await game.moves()).toBe("55 53");
});

test("one finger pans a large board that is zoomed in, and the Tab key enters it at the centre or the last move", async ({ game, page, context }) => {
  await game.open({ ...TWO, game: "five" });
  await dressed(page);
  await expect(game.cell("h8")).toHaveAttribute("tabindex", "0");
  await follow(page, "c3");
  expect(await game.names("[tabindex='0']")).toEqual(["c3"]);
  await expect(game.cell("h8")).toHaveCSS("touch-action", "pinch-zoom");
  await (await context.newCDPSession(page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(game.cell("h8")).toHaveCSS("touch-action", "manipulation");
});
