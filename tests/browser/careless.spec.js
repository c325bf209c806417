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
      const select = anyOf(all("select:not(#language)"));
      change(select, anyOf([...select.options]).value);
    },
    () => new Promise((resolve) => setTimeout(resolve)),
  ];
  for (let step = 0; step < steps; step += 1) await anyOf(uses)();
  const { phase, screen } = document.documentElement.dataset;
  const texts = [document.body.textContent, ...all("[aria-label]").map((element) => element.ariaLabel)];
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
    await tab.page.waitForFunction(() => history.state === "games");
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
  await expect(game.$("#review-box")).toBeVisible();
  await page.goBack();
  await expect(game.$("#review-box")).toBeHidden();
  await expect(game.board).toHaveAttribute("data-result", "x");
});
