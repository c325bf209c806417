import { X_WINS } from "./support/game.js";
import { TWO, expect, test } from "./support/test.js";

const LONG_NAMES = { "name-1": "W".repeat(38) + "🎉🎉", "name-2": "عبد الرحمن بن عبد العزيز بن محمد" };

const sidewaysOverflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const isClipped = (locator) => locator.evaluate((element) => element.scrollHeight > element.clientHeight + 1);

const smallTargets = (page) =>
  page.locator("button, select, input").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.id),
  );

const centre = async (cell) => {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

for (const [width, height] of [[320, 568], [390, 844], [667, 375], [768, 1024], [1280, 720], [2560, 1440]]) {
  test(`${width} by ${height}: board and status are in view, square and still`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open({ ...TWO, game: "kit-kat-toe" });
    const box = await game.board.boundingBox();
    await game.play("1 3 2 5 4 7");
    expect(await isClipped(game.$("#status > :first-child"))).toBe(false);
    for (const step of [
      () => game.set(LONG_NAMES),
      () => game.click("1"),
      () => game.press("hint"),
      () => game.press("resign"),
      () => game.set({ game: "classic", coach: true }),
      () => game.play(X_WINS.classic),
    ]) {
      await step();
      expect(await game.board.boundingBox()).toEqual(box);
      for (const part of [game.board, game.status]) await expect(part).toBeInViewport({ ratio: 0.999 });
      expect([await sidewaysOverflow(page), await smallTargets(page)]).toEqual([0, []]);
      const cell = await game.cell(9).boundingBox();
      expect(cell.width).toBeCloseTo(cell.height, 0);
    }
    await expect(game.$("#status > :last-child")).toBeInViewport({ ratio: 0.999 });
    await expect(game.$("#rematch")).toBeInViewport({ ratio: 0.999 });
    await game.$("#menu-button").click();
    expect(await smallTargets(page)).toEqual([]);
  });
}

test("text at 200% is neither cut nor scrolled sideways", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await game.open({ ...TWO, game: "kit-kat-toe" });
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await game.play("1 3 2 5 4 7");
  expect(await isClipped(game.$("#status > :first-child"))).toBe(false);
  expect([await isClipped(game.$("#goal")), await sidewaysOverflow(page)]).toEqual([false, 0]);
  await game.$("#menu-button").click();
  expect(await game.$("#menu").evaluate((menu) => menu.scrollWidth - menu.clientWidth)).toBe(0);
});

test("the theme follows the system until one is chosen, and forced colours are obeyed", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open(TWO);
  await expect(game.$("body")).toHaveCSS("background-color", "rgb(21, 23, 29)");
  await game.set({ theme: "light" });
  await expect(game.$("body")).toHaveCSS("background-color", "rgb(245, 242, 236)");
  await page.emulateMedia({ colorScheme: "light", forcedColors: "active" });
  await game.click("5");
  await expect(game.cell(5).locator(".x")).toHaveCSS("stroke", "rgb(0, 0, 0)");
  await game.click("5");
  await expect(game.error).toHaveCSS("forced-color-adjust", "none");
});

test("things move, unless motion is reduced", async ({ game, page }) => {
  await game.open({ ...TWO, game: "morris" });
  await game.play(X_WINS.morris.replace(" 8-9", ""));
  const animationsOfSlide = () =>
    page.evaluate(() => {
      for (const cell of [8, 9]) document.querySelector(`[data-cell="${cell}"]`).click();
      return [...new Set(document.getAnimations().flatMap((animation) => animation.animationName ?? []))].sort();
    });
  expect(await animationsOfSlide()).toEqual(expect.arrayContaining(["cheer", "glide", "strike"]));
  await game.press("undo");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsOfSlide()).toEqual([]);
});

test("sound is off until it is switched on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  await game.open(TWO);
  await game.click("5");
  await game.set({ sound: true });
  await game.click("1");
  expect(await page.evaluate(() => window.notes)).toBe(1);
});

test("a piece is dragged with the mouse", async ({ game, page }) => {
  await game.open({ ...TWO, game: "morris" });
  await game.play("1 2 5 3 8 4");
  const drag = async (from, to) => {
    await game.cell(from).hover();
    await page.mouse.down();
    const { x, y } = await centre(game.cell(to));
    await page.mouse.move(x, y, { steps: 4 });
    await page.mouse.up();
  };
  await drag(8, 6);
  await expect(game.error).toContainText("not next to");
  await drag(8, 9);
  await expect(game.board).toHaveAttribute("data-result", "x");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("a match is played by taps and a drag", async ({ game, page, context }) => {
    await game.open({ ...TWO, game: "kit-kat-toe", next: "same" });
    for (const cell of "14256963") await game.cell(cell).tap();
    await game.$("#rematch").tap();
    for (const cell of "142569") await game.cell(cell).tap();
    const screen = await context.newCDPSession(page);
    const [from, to] = [await centre(game.cell(6)), await centre(game.cell(3))];
    for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", { ...from, y: from.y - 30 }], ["touchMove", to], ["touchEnd"]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(() => game.score()).toBe("2 0 0");
  });
});
