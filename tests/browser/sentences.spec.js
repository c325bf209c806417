// Every sentence is whole: in every state and language, with the longest names, on the smallest screens.
import { FACING, TOURS, dressed, follow, nextFrame, tour } from "./states.js";
import { textFaults } from "./support/sentences.js";
import { expect, test } from "./support/live.js";

const LANGUAGES = ["de", "fr", "es", "pt", "ar", "zh", "en"];
const PHONES = [[320, 568], [360, 640]];
const NAMES = ["Wolfgang Maximilian von Hohenschwangau W", "M".repeat(40)];
const BOARD_SCREEN = "header, #scores, #puzzle-banner, #words, #other-words, #invitation, #row, #tabs, [data-typing] #entry";
const PHONE = { hasTouch: true, isMobile: true, reducedMotion: "reduce" };

test.use(PHONE);

/** Changes the browser's language, which the page takes up when it comes online. Unlike a setting, that leaves a refusal on show. */
async function speak(page, language) {
  await page.evaluate((language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("online"));
  }, language);
  await page.waitForFunction((language) => document.documentElement.lang.startsWith(language), language);
}

/** The faults in each language and at each size. `prepare` is run in the page before each language's. */
async function everywhere(page, scope, sizes, prepare = () => {}) {
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    for (const language of LANGUAGES) {
      await speak(page, language);
      await page.evaluate(prepare, NAMES);
      await nextFrame(page);
      faults.push(...(await page.evaluate(textFaults, scope)).map((fault) => `${language} at ${width}: ${fault}`));
    }
  }
  return faults;
}

const rename = (page, number) =>
  page.locator(`#name-${number}`).evaluate((box, value) => Object.assign(box, { value }).dispatchEvent(new Event("change")), NAMES[number - 1]);

/** Both people and the computer get their names before a tour's first stop. */
async function nameAll(page) {
  for (const opponent of ["human", "machine"]) {
    await follow(page, `opponent=${opponent}`);
    for (const number of [1, 2]) await rename(page, number);
  }
}

const named = (stops) => [["a new match", nameAll], ...stops];

for (const [name, stops] of Object.entries({ ...TOURS, facing: FACING })) {
  test(`${name}: on small phones`, async ({ game, page }) => {
    expect(await tour(page, game.url, named(stops), () => everywhere(page, BOARD_SCREEN, PHONES))).toEqual([]);
  });
}

for (const name of ["classic", "child", "ultimate", "five"]) {
  test(`${name}: in a frame of 300`, async ({ game, page }) => {
    expect(await tour(page, `${game.url}?embed`, named(TOURS[name]), () => everywhere(page, BOARD_SCREEN, [[300, 300]]))).toEqual([]);
  });
}

test("a daily puzzle in a frame of 300", async ({ game, page }) => {
  const stops = [["the puzzle", "[data-puzzle]"], ["its hint", "hint [data-hint]"]];
  expect(await tour(page, `${game.url}?embed&puzzle=daily`, stops, () => everywhere(page, BOARD_SCREEN, [[300, 300]]))).toEqual([]);
});

/** In the page: puts the language's longest sentences, with the longest names in them, wherever there are words. */
function sayLongest([name]) {
  const spoken = Object.entries(window.ticTacToe.sentences).filter(([key]) => !/^(page|key|statistics|stars)_/.test(key));
  const filled = spoken.map(([, sentence]) => sentence.replace(/{{(who|name|other)}}/g, name).replace(/{{\w+}}/g, "1-2-3"));
  const longest = filled.sort((a, b) => b.length - a.length);
  document.querySelector(".headline > bdi").textContent = name;
  document.querySelectorAll(".aside, #error:not(:empty), #advice:not(:empty)").forEach((place, index) => (place.textContent = longest[index]));
}

for (const [place, query, sizes] of [["on small phones", "", PHONES], ["in a frame of 300", "?embed", [[300, 300]]]]) {
  test(`a catalog's longest sentences, ${place}`, async ({ game, page }) => {
    const stops = [["as the status", "opponent=human 5"], ["as a refusal", "5"], ["as advice", "hint [data-hint]"], ["as both", "5"]];
    const sayThem = () => everywhere(page, BOARD_SCREEN, sizes, sayLongest);
    expect(await tour(page, game.url + query, stops, sayThem)).toEqual([]);
  });
}

test("More and the menu fit without scrolling, and the move box covers nothing", async ({ game, page }) => {
  const stops = [
    ["Classic", "opponent=human 5 1 new-match 5 1 9 undo"],
    ["Kit-Kat-Toe", "start=one game=kit-kat-toe length=5 resign rematch resign rematch resign rematch resign"],
    ["five in a row", "start=default game=five rule=caro h8 i9 j7 undo"],
    ["a rated round", "pace=instant opponent=easy h8 [data-open] a1 [data-open] o1 [data-open]"],
    ["analysis", "explore"],
    ["a puzzle", "puzzle-daily [data-puzzle]"],
  ];
  const inspect = async () => {
    const faults = [];
    for (const opener of ["more-button", "menu-button"]) {
      await follow(page, opener);
      faults.push(...(await everywhere(page, ":popover-open", PHONES.slice(0, 1))));
      await follow(page, opener);
    }
    await follow(page, "type-move");
    faults.push(...(await everywhere(page, BOARD_SCREEN, PHONES.slice(0, 1))));
    await follow(page, "close-entry");
    return faults;
  };
  expect(await tour(page, game.url, named(stops), inspect)).toEqual([]);
});

test("the screens that cover the board", async ({ game, page }) => {
  const showLadder = () => page.locator(".game[data-game=five-15]").dispatchEvent("click");
  const stops = [["Games", "resign tab-games"], ["a ladder", showLadder], ["My games", "my-games [data-round]"], ["Learn", "tab-learn"], ["Friend", "tab-friend"]];
  expect(await tour(page, game.url, named(stops), () => everywhere(page, ".screen", PHONES.slice(0, 1)))).toEqual([]);
});

test("a live match", async ({ person }) => {
  const [host, guest] = [await person(undefined, {}, PHONE), await person(undefined, {}, PHONE)];
  const faults = [];
  const inspect = async (name, { page }, scope = BOARD_SCREEN) => {
    await dressed(page);
    faults.push(...(await everywhere(page, scope, PHONES)).map((fault) => `${name}: ${fault}`));
  };
  await rename(host.page, 1);
  await follow(host.page, "game=five invite #invite-code:not([hidden])");
  await inspect("inviting", host);
  await guest.open({}, await host.$("#share-link").inputValue());
  await inspect("invited", guest);
  await guest.$("#join-name").fill(NAMES[1]);
  await follow(guest.page, "join [data-live=connected]");
  await follow(host.page, "[data-live=connected] h8 offer-draw");
  await follow(guest.page, "#accept-draw:not([hidden])");
  await inspect("an offer of a draw", guest);
  await follow(guest.page, "decline-draw more-button");
  await inspect("More", guest, ":popover-open");
  await follow(guest.page, "leave");
  await follow(host.page, "#board:not([data-live=connected])");
  await inspect("the friend has left", host);
  expect(faults).toEqual([]);
});
