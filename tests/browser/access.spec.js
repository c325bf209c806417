import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { readFileSync } from "node:fs";
import { X_WINS } from "./support/game.js";
import { TWO, expect, test } from "./support/test.js";

async function audit(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const rules = { "target-size": { enabled: true } };
  const { violations } = await page.evaluate((rules) => window.axe.run({ rules, preload: false }), rules);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });

    for (const [id, moves] of Object.entries(X_WINS)) {
      test(`${id}: axe finds nothing at the start, in play, at the end or in the menu`, async ({ game, page }) => {
        await game.open({ ...TWO, game: id });
        await audit(page);
        await game.set({ coach: true });
        await game.play(moves.replace(/ \S+$/, ""));
        await game.press("hint");
        await game.type("x");
        await audit(page);
        await game.play(moves.split(" ").at(-1));
        await game.press("review");
        await audit(page);
        await game.press("new-match");
        await game.$("#menu-button").click();
        await audit(page);
      });
    }

    test("axe finds nothing in a puzzle or beside a link", async ({ game, page }) => {
      await game.open();
      await game.link();
      await audit(page);
      await game.press("puzzle-next");
      await game.$("[data-puzzle]").waitFor();
      await audit(page);
    });
  });
}

test("the markup is valid as built and after play", async ({ game, page }) => {
  await game.open(TWO);
  await game.play(X_WINS.classic);
  await game.press("new-match");
  await game.play("5");
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  for (const html of [readFileSync("dist/index.html", "utf8"), await page.content()]) {
    const { results } = await validator.validateString(html);
    expect(results.flatMap((result) => result.messages.map(({ message }) => message))).toEqual([]);
  }
});

for (const [id, moves] of Object.entries(X_WINS)) {
  test(`${id}: a match by keyboard alone, with each move announced once`, async ({ game, page }) => {
    await game.open({ ...TWO, game: id, next: "same" });
    await page.evaluate(() => {
      window.spoken = [];
      const listen = (records) => window.spoken.push(...records.map((record) => record.target.textContent));
      new MutationObserver(listen).observe(document.getElementById("status"), { childList: true, subtree: true });
    });
    await game.$("#menu-button").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.type(moves.replace(/\D/g, ""));
    const spoken = await page.evaluate(() => window.spoken);
    expect(spoken.filter((text) => /played|slid /.test(text))).toHaveLength(moves.split(" ").length);
    expect(spoken.filter((text) => /wins!/.test(text))).toHaveLength(1);
    for (const stop of ["name-1", "name-2", "undo", "rematch"]) {
      await page.keyboard.press("Tab");
      await expect(game.$(`#${stop}`)).toBeFocused();
    }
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
  await expect(game.advice).toHaveText("1 X, 2 X, 3 empty. 4 O, 5 O, 6 X. 7 empty, 8 empty, 9 O.");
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

test("the menu is worked by keyboard and gives the focus back", async ({ game, page }) => {
  await game.open(TWO);
  await game.$("#menu-button").press("Enter");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.status).toContainText("resigned");
  await expect(game.$("#menu-button")).toBeFocused();
});
