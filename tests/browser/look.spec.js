import { SCREENS, TOURS, dressed, follow, nextFrame, tour } from "./states.js";
import { X_WINS } from "./support/game.js";
import { openSlowly } from "./support/slowly.js";
import { TWO, expect, test } from "./support/test.js";

const PHONES = [[320, 568], [360, 640], [390, 844], [667, 375]];
const WINDOWS = [[320, 568], [667, 375], [768, 1024], [1024, 600], [1280, 720], [1920, 1080]];
const TOUCH = { hasTouch: true, isMobile: true };

/** In the page: what is wrong with the layout. Whatever shows of `wanted` must be in view, and all of `needed`. */
function layoutFaults({ needed = [], wanted = [], uncut = [] }) {
  const all = (selectors) => selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const isOnlySpoken = (element) => element !== null && (getComputedStyle(element).clipPath === "inset(50%)" || isOnlySpoken(element.parentElement));
  const shows = (element) => element.checkVisibility({ visibilityProperty: true }) && !isOnlySpoken(element);
  const nameOf = (element) => element.id || element.className || element.textContent;
  const tabs = document.getElementById("tabs").getBoundingClientRect();
  const isInView = (element) => {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    const floor = tabs.top > 0 && !element.closest(":popover-open") ? tabs.top : innerHeight;
    return shows(element) && Math.min(top, left) > -1 && right < innerWidth + 1 && bottom < floor + 1;
  };
  const isCut = (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 4;
  const isSmall = (control) => {
    const { width, height } = control.getBoundingClientRect();
    // The cells of five in a row cannot be larger, so a touch there only previews.
    const isCompact = control.matches("[data-dense] *") || (control.matches("#lines *") && !matchMedia("(any-pointer: coarse)").matches);
    return !control.matches("[data-paper=large] *") && Math.min(width, height) < (isCompact ? 24 : 43.5);
  };
  const faults = {
    "is missing": needed.filter((selector) => !document.querySelector(selector)),
    "is out of view": [...all(needed), ...all(wanted).filter(shows)].filter((element) => !isInView(element)).map(nameOf),
    "is cut": all(uncut).filter(shows).filter(isCut).map(nameOf),
    "is too small": all(["button", "select", "input"]).filter(shows).filter(isSmall).map(nameOf).slice(0, 3),
    "scrolls sideways": all(["html", ":popover-open"]).filter((box) => box.scrollWidth > box.clientWidth).map(nameOf),
  };
  return Object.entries(faults).flatMap(([fault, names]) => names.map((name) => `${name} ${fault}`));
}

const MESSAGES = [".headline", ".aside:not(:empty)", "#error:not(:empty)", "#advice:not(:empty)"];
const WORDS = ["[data-screen=play] :is(#status, .headline)", "#advice", "#notes", "#actions > *", "#tools > * > *", "#scores > p", "#more button"];

/** An inspection that tries every size, and notes if the board has moved within a scene. */
function atEverySize(page, sizes, demands) {
  const places = new Map();
  return async (next) => {
    const faults = [];
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await nextFrame(page);
      const found = await page.evaluate(layoutFaults, demands(next, width));
      const [scene, place] = await page.evaluate(() => [
        `${innerWidth} ${Object.values(document.documentElement.dataset)}`,
        JSON.stringify(document.getElementById("stage").getBoundingClientRect()),
      ]);
      if ((places.get(scene) ?? place) !== place) found.push("the board has moved");
      places.set(scene, place);
      faults.push(...found.map((fault) => `at ${width} by ${height}, ${fault}`));
    }
    return faults;
  };
}

for (const [device, options, sizes, box] of [["a phone", TOUCH, PHONES, []], ["with a mouse", {}, WINDOWS, ["#move"]]]) {
  test.describe(device, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    for (const [name, stops] of Object.entries(TOURS)) {
      test(`${name}: the board is still, and what matters is in view`, async ({ game, page }) => {
        const demands = (next, width) => ({
          needed: ["#stage", next, ...(width > 320 ? box : [])],
          wanted: [...MESSAGES, "#chart", "#daily-card", "#suggestion:not(:empty)", "#rules-note", "#row"],
          uncut: WORDS,
        });
        expect(await tour(page, game.url, stops, atEverySize(page, sizes, demands))).toEqual([]);
      });
    }

    test("each screen opens on something to press", async ({ game, page }) => {
      expect(await tour(page, game.url, SCREENS, atEverySize(page, sizes, (next) => ({ needed: [next] })))).toEqual([]);
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ ...TOUCH, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

  for (const [name, stops] of Object.entries({ ...TOURS, screens: SCREENS })) {
    test(`${name}: text at 200% is neither cut nor scrolled sideways`, async ({ game, page }) => {
      await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")));
      expect(await tour(page, game.url, stops, () => page.evaluate(layoutFaults, { uncut: WORDS }))).toEqual([]);
    });
  }

  for (const [name, stops] of Object.entries(TOURS)) {
    test(`${name}: the board is nearly as wide as the screen, and nothing covers it or the score`, async ({ game, page }) => {
      const faults = () =>
        page.evaluate(() => {
          const boxes = (selector) => [...document.querySelectorAll(selector)].map((part) => [part.id, part.getBoundingClientRect()]);
          const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
          const kept = boxes("#stage, #scores");
          const covering = boxes("#status, #error, #notes, #row, #tabs").filter(([, box]) => kept.some(([, own]) => overlap(box, own)));
          const lacksScore = document.documentElement.dataset.scene === "match" && !document.getElementById("score-1").checkVisibility();
          const isNarrow = document.getElementById("stage").offsetWidth < 330;
          return [...covering.map(([id]) => `${id} covers`), lacksScore && "no score", isNarrow && "narrow"].filter(Boolean);
        });
      expect(await tour(page, game.url, stops, faults)).toEqual([]);
    });
  }

  test("the move box is folded away, and unfolds with its refusal above the keyboard", async ({ game }) => {
    await game.open();
    await expect(game.$("#move")).toBeHidden();
    await game.press("type-move");
    await game.type("77");
    await expect(game.error).not.toBeEmpty();
    for (const part of [game.$("#move"), game.error]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThan(640 / 2);
    }
  });
});

for (const [query, script, next] of [
  ["opponent=human", "1 4 2 hint 1", "#undo"],
  ["opponent=human", X_WINS.classic, "#rematch"],
  ["game=ultimate&opponent=human", "55 11", "#hint"],
  ["puzzle=daily", "[data-puzzle] hint #advice:not(:empty,[hidden])", "#advice"],
  ["game=classic&moves=5+2", "[data-explore]", "#explore-step"],
]) {
  test(`an embed of ${query} fits 300 by 300, with ${next}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 300, height: 300 });
    await game.open({}, `${game.url}?embed&${query}`);
    await dressed(page);
    await follow(page, script);
    await nextFrame(page);
    expect(await page.evaluate(layoutFaults, { needed: ["#stage", next], wanted: MESSAGES, uncut: ["html", "#advice"] })).toEqual([]);
  });
}

for (const [width, height] of [[360, 640], [1280, 720]]) {
  test(`${width} by ${height}: nothing shifts as the game and its typeface arrive`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const arrive = await openSlowly(game);
    await expect(game.$("#tabs")).toHaveCSS("position", "fixed");
    const boxes = () =>
      game.$("header > select, .player, #words, #stage, #tools > *, #more-button, #move, #tabs > *").evaluateAll((parts) =>
        parts.map((part) => `${part.id} ${["x", "y", "width"].map((measure) => Math.round(part.getBoundingClientRect()[measure]))}`),
      );
    const before = await boxes();
    await arrive();
    await dressed(page);
    await expect(game.$("body")).toHaveCSS("font-family", /^Fredoka/);
    expect(await boxes()).toEqual(before);
  });
}

test("the theme follows the system until one is chosen, and forced colours are obeyed", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open(TWO);
  await expect(game.$("body")).toHaveCSS("background-color", "rgb(22, 22, 49)");
  await game.set({ theme: "light" });
  await expect(game.$("body")).toHaveCSS("background-color", "rgb(253, 244, 227)");
  await page.emulateMedia({ colorScheme: "light", forcedColors: "active" });
  await game.click("5");
  const stroke = await game.cell(5).locator("i").evaluate((mark) => getComputedStyle(mark, "::before").backgroundColor);
  expect(stroke).toBe("rgb(0, 0, 0)");
  await game.click("5");
  await expect(game.error).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("the light theme stands under a browser's forced dark mode", async ({ game, page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await game.open({ theme: "light" });
  await expect(game.$("body")).toHaveCSS("background-color", "rgb(253, 244, 227)");
});

test("a mark that is only talked about is hatched, and is its own side's", async ({ game, page }) => {
  await game.open();
  await follow(page, "tab-learn");
  await game.$(".lesson").nth(1).click();
  await follow(page, "[data-lesson] 9");
  const ghost = game.$("[data-ghost=o] > i");
  await expect(ghost).toHaveCSS("border-top-style", "solid");
  await expect(ghost).toHaveCSS("mask-image", /gradient/);
});

test("a win, a loss and a draw each move in their own way, unless motion is reduced", async ({ game, page }) => {
  await game.open({ pace: "instant", ...TWO });
  await dressed(page);
  const animationsOf = (id) =>
    page.evaluate(async (id) => {
      document.getElementById(id).click();
      // The confetti is laid out only once the winning move has been painted.
      await document.getElementById("confetti").getAnimations().find(({ animationName }) => animationName === "wait")?.finished;
      return document.getAnimations().map((animation) => animation.animationName);
    }, id);
  for (const [script, last, animation] of [
    ["1 4 2 5", "cell-3", "confetti"],
    ["new-match 5 1 3 7 4 6 8 2", "cell-9", "seesaw"],
    ["opponent=easy 5 [data-mark=o]", "resign", "rain"],
  ]) {
    await follow(page, script);
    expect((await animationsOf(last)).filter((name) => /confetti|seesaw|rain/.test(name))[0]).toBe(animation);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await follow(page, "opponent=human 1 4 2 5");
  expect(await animationsOf("cell-3")).toEqual([]);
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
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await game.set({ sound: true });
  await game.click("1");
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
});

const centre = async (cell) => {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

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
  test.use({ ...TOUCH, viewport: { width: 375, height: 667 } });

  test("a match is played by taps and a drag", async ({ game, page, context }) => {
    await game.open({ ...TWO, game: "kit-kat-toe", next: "same" });
    for (const cell of "14256963") await game.cell(cell).tap();
    await game.press("rematch");
    await game.click("142569");
    const screen = await context.newCDPSession(page);
    const [from, to] = [await centre(game.cell(6)), await centre(game.cell(3))];
    for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", { ...from, y: from.y - 30 }], ["touchMove", to], ["touchEnd"]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(() => game.score()).toBe("2 0 0");
  });
});

test("a long first name is whole on its card, and so is a long hint in the smallest frame", async ({ page, site }) => {
  const overflow = (selector) => page.locator(selector).evaluate((it) => Math.max(it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url);
  await dressed(page);
  await follow(page, "name-1=Christopher");
  expect(await overflow("#name-1")).toBeLessThanOrEqual(1);
  await page.setViewportSize({ width: 300, height: 300 });
  await page.goto(`${site.url}?embed&opponent=human&game=ultimate&lang=fr`);
  await dressed(page);
  await follow(page, "55 hint [data-hint]");
  await nextFrame(page);
  expect(await overflow("#advice")).toBeLessThanOrEqual(1);
});
