import { HtmlValidate } from "html-validate";
import { readFileSync } from "node:fs";
import { SCREENS, TOURS, dressed, follow, tour } from "./states.js";
import { audit } from "./support/audit.js";
import { X_WINS } from "./support/game.js";
import { TWO, expect, test } from "./support/test.js";

const ALL_TOURS = Object.entries({ ...TOURS, screens: SCREENS });

// HTML allows `blocking` with `rel="expect"`, which the validator does not know.
const link = { attributes: { blocking: { allowed: () => null } } };
const validator = new HtmlValidate({ extends: ["html-validate:standard"], elements: ["html5", { link }] });

async function validate(html) {
  const { results } = await validator.validateString(html);
  return results.flatMap((result) => result.messages.map(({ message }) => message));
}

for (const [device, options] of Object.entries({
  "light, on a phone": { colorScheme: "light", hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } },
  "dark, on a desktop": { colorScheme: "dark" },
})) {
  test.describe(device, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    for (const [name, stops] of ALL_TOURS) {
      test(`${name}: axe finds nothing`, async ({ game, page }) => {
        expect(await tour(page, game.url, stops, () => audit(page))).toEqual([]);
      });
    }

    test("axe finds nothing in an embed", async ({ game, page }) => {
      await game.open({}, `${game.url}?embed&opponent=human`);
      await dressed(page);
      await follow(page, X_WINS.classic);
      expect(await audit(page)).toEqual([]);
    });
  });
}

test("the markup is valid as built", async () => {
  expect(await validate(readFileSync("dist/index.html", "utf8"))).toEqual([]);
});

for (const [name, stops] of ALL_TOURS) {
  test(`${name}: the markup stays valid`, async ({ game, page }) => {
    expect(await tour(page, game.url, stops, async () => validate(await page.content()))).toEqual([]);
  });
}

/** The ids that so many presses of Tab stop at. */
async function tabStops(page, count) {
  const stops = [];
  while (stops.length < count) {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.id || document.activeElement.dataset.move));
  }
  return stops.join(" ");
}

test("Tab goes through the page in reading order, with one stop each for the board and the move list", async ({ game, page }) => {
  await game.open();
  await follow(page, `opponent=human ${X_WINS.classic}`);
  expect(await tabStops(page, 21)).toMatch(
    /^game opponent sound menu-button face-1 name-1 face-2 name-2 cell-\d review rematch more-button show-start 3 move play-typed tab-play tab-games puzzle-daily tab-learn tab-friend$/,
  );
});

for (const [id, moves] of Object.entries(X_WINS)) {
  test(`${id}: a match by keyboard alone, with each move announced once`, async ({ game, page }) => {
    await game.open({ ...TWO, game: id, next: "same" });
    await page.evaluate(() => {
      const status = document.getElementById("status");
      window.spoken = [];
      new MutationObserver(() => window.spoken.push(status.textContent)).observe(status, { childList: true, subtree: true });
    });
    await game.$("#name-2").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.type(moves.replace(/\D/g, ""));
    const spoken = await page.evaluate(() => window.spoken);
    expect(spoken.filter((text) => /played|slid /.test(text))).toHaveLength(moves.split(" ").length);
    expect(spoken.filter((text) => /wins!/.test(text))).toHaveLength(1);
    await game.settled();
    expect(await tabStops(page, 2)).toMatch(/ rematch$/);
    await page.keyboard.press("Enter");
    await expect(game.$("[data-cell]:focus")).toHaveCount(1);
    await page.keyboard.type(moves.replace(/\D/g, ""));
    expect(await game.score()).toBe("2 0 0");
  });
}

test("arrows, Enter, Space and Escape work the board, and cells say their state", async ({ game, page }) => {
  await game.open({ ...TWO, game: "kit-kat-toe", coach: true });
  await game.cell(1).focus();
  for (const key of ["Enter", "ArrowDown", "Space", "ArrowUp", "ArrowUp", "ArrowRight", "Enter", "5", "6", "9", "6"]) {
    await page.keyboard.press(key);
  }
  await expect(game.cell(6)).toHaveAccessibleName("6, X, chosen");
  await expect(game.cell(3)).toHaveAccessibleName("3, Win in 1, empty, target");
  await page.keyboard.press("Escape");
  expect(await game.cells("[data-chosen]")).toBe("");
  await page.keyboard.press("b");
  await expect(game.advice).toHaveText("1: X. 2: X. 3: empty. 4: O. 5: O. 6: X. 7: empty. 8: empty. 9: O.");
});

test("a repeated refusal is announced again, and the status is not", async ({ game }) => {
  await game.open(TWO);
  await game.play("5");
  const status = await game.$("#status > :first-child").elementHandle();
  await game.click("5");
  const first = await game.error.textContent();
  await game.click("5");
  const second = await game.error.textContent();
  expect([second === first, second.trim()]).toEqual([false, first]);
  expect(await status.evaluate((node) => node.isConnected)).toBe(true);
});

test("the menu and More are worked by keyboard, and give the focus back", async ({ game, page }) => {
  await game.open(TWO);
  await game.$("#menu-button").press("Enter");
  expect(await tabStops(page, 2)).toBe("menu-close length");
  await page.keyboard.press("Escape");
  await expect(game.$("#menu-button")).toBeFocused();
  await game.play("5");
  await game.$("#more-button").press("Enter");
  expect(await tabStops(page, 3)).toBe("explore new-match resign");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("resigned");
  await expect(game.$("#more-button")).toBeFocused();
});
