// Seeded careless use: whatever is pressed in whatever order, nothing breaks.
import { TWO, expect, test } from "./support/test.js";

/** In the page: uses so many controls at random, hidden or not, and returns what is wrong afterwards. */
async function fiddle([seed, steps]) {
  const below = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const anyOf = (items) => items[below(items.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const change = (control, value) => Object.assign(control, { value }).dispatchEvent(new Event("change"));
  const press = (target, key) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const cell = () => anyOf([...all("[data-legal], [data-movable], [data-target]"), anyOf(all("[data-cell]"))]);
  const buttons = () => all("button:not([data-cell], #reload, #export, #invite, #join), [type=checkbox]");
  const uses = [
    ...Array(8).fill(() => cell().click()),
    ...Array(3).fill(() => anyOf(buttons().filter((button) => button.checkVisibility())).click()),
    () => anyOf(buttons()).click(),
    () => press(cell(), anyOf(["h", "b", "5", "9", "ArrowLeft", "End", "Escape"])),
    () => press(Object.assign(all("#move")[0], { value: anyOf(["5", "1 5 9", "5-6", "53", "x", ""]) }), "Enter"),
    () => below(3) || change(anyOf(all("#name-1, #name-2")), anyOf(["", "Ada", "x".repeat(50)])),
    () => {
      const select = anyOf(all("select:not(#language, :empty)"));
      change(select, anyOf([...select.options]).value);
    },
    () => new Promise((resolve) => setTimeout(resolve)),
  ];
  for (let step = 0; step < steps; step += 1) await anyOf(uses)();
  const { phase, screen } = document.documentElement.dataset;
  const texts = [...all("body > :not(script)").map((element) => element.textContent), ...all("[aria-label]").map((element) => element.ariaLabel)];
  return [
    phase !== "running" && phase,
    all("#board [tabindex='0']").length !== 1 && "the board's tab stop",
    screen === "play" && all("#actions [data-main]:not([hidden])").length > 1 && "two main buttons",
    /damaged/i.test(all("#trouble")[0].textContent) && "a damaged save",
    texts.join(" ").match(/\{\{\w+|\b[a-z]+_[a-z_]+\b|undefined/)?.[0],
  ].filter(Boolean);
}

test("careless use in two tabs, with reloads and Back", async ({ game, newTab, problems }) => {
  test.slow();
  const tabs = [await game.open(), await newTab()];
  for (let bout = 0; bout < 6; bout += 1) {
    const tab = tabs[bout % 2];
    expect(await tab.page.evaluate(fiddle, [2000 + bout, 150]), `bout ${bout}`).toEqual([]);
    await tab.$("#tab-games").dispatchEvent("click");
    await tab.page.waitForFunction(() => /(^|\n)games$/.test(history.state));
    await (bout % 3 ? tab.page.goBack() : tab.reload());
  }
  // Sound is refused to a page that only a script has touched.
  expect(problems.splice(0).filter((problem) => !/AudioContext/.test(problem))).toEqual([]);
});

test("a review outlasts a reload, and Back leads from it to the match", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("1 4 2 5 3");
  await game.press("review");
  await game.reload();
  await expect(game.$("#chart")).toBeVisible();
  await page.goBack();
  await expect(game.$("#chart")).toBeHidden();
  await expect(game.board).toHaveAttribute("data-result", "x");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  /** The times are given, so that a slow machine does not part the two taps. */
  async function doubleTap(page, control) {
    const { x, y, width, height } = await control.boundingBox();
    const [screen, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + index * 0.06 });
    }
    await page.waitForTimeout(500);
  }

  test("a double tap on a cell or on the next puzzle is one action", async ({ game, page }) => {
    await game.open(TWO);
    await doubleTap(page, game.cell(5));
    expect([await game.moves(), await game.error.textContent()]).toEqual(["5", ""]);
    await game.press("puzzle-next");
    await game.settled();
    await page.waitForTimeout(500);
    await doubleTap(page, game.$("#puzzle-next"));
    expect(await page.evaluate(() => Object.values(localStorage).join())).toContain("puzzles 0 2 classic classic 2");
  });

  test("the reason for refusing a name outlasts the tap that ends the typing", async ({ game }) => {
    await game.open(TWO);
    await game.$("#name-1").fill("n".repeat(45));
    await game.cell(5).tap();
    await expect(game.cell(5)).toHaveAttribute("data-mark", "x");
    await expect(game.error).toContainText("40");
    await game.cell(1).tap();
    await expect(game.error).toBeEmpty();
  });
});
