// The states of the page that its look and accessibility are checked in.

/**
 * Follows a script of scripted input, which acts wherever the control is folded away. A number or a coordinate clicks that cell,
 * `id=value` changes a setting, `[selector]` waits for it, and any other word presses the button with that id.
 */
export async function follow(page, script) {
  for (const word of script.split(" ").filter(Boolean)) {
    if (word.includes("[")) {
      await page.locator(word).first().waitFor({ state: "attached" });
      continue;
    }
    await page.evaluate((word) => {
      const [id, value] = word.split("=");
      const control = document.getElementById(/^[a-o]?\d+$/.test(id) ? `cell-${id}` : id);
      if (value === undefined) control.click();
      else Object.assign(control, { value }).dispatchEvent(new Event("change", { bubbles: true }));
    }, word);
    await page.locator("#board:not([data-solving])").waitFor({ state: "attached" });
  }
}

/** Waits until the game runs, in its own typeface. */
export const dressed = (page) => page.waitForFunction(() => window.wasmBindings && "font" in document.documentElement.dataset);

/** Waits until the page has been drawn. Only then have its words been fitted. */
export const nextFrame = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/** Follows hints until the board fits a selector. */
async function followHints(page, until) {
  while ((await page.locator(`#board${until}`).count()) === 0) {
    await follow(page, "hint [data-hint]");
    const piecesFirst = (cells) => cells.sort((a, b) => b.dataset.mark.length - a.dataset.mark.length).map((cell) => cell.dataset.cell);
    await follow(page, (await page.locator("[data-hint]").evaluateAll(piecesFirst)).join(" "));
    await follow(page, `#board:is([data-open],${until}),#lesson-on:not([hidden])`);
  }
}

async function failPuzzle(page) {
  const cells = await page.evaluate(() => {
    const { puzzleGame, puzzleMoves } = document.getElementById("board").dataset;
    const { outcome, plies, moves } = window.wasmBindings.analyse(puzzleGame, puzzleMoves);
    return moves.find((move) => move.outcome !== outcome || move.plies !== plies).move.match(/\d/g);
  });
  await follow(page, cells.join(" "));
  await follow(page, "[data-puzzle=failed]");
}

const drawOrWin = (page) => followHints(page, "[data-turn='']");

const fillStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });

async function fiveLesson(page) {
  await follow(page, "tab-learn");
  await page.locator("[data-pick-lesson=five_fork]").dispatchEvent("click");
  await follow(page, "g6");
}

async function showLadder(page) {
  await follow(page, "game=five opponent=expert resign rematch resign tab-games");
  await page.locator(".game[data-game=five-15]").dispatchEvent("click");
}

/** Tries the puzzle's first open cells until one is wrong. */
async function failDeepPuzzle(page) {
  for (const name of ["a1", "o1", "a15"]) if ((await page.locator("[data-puzzle=failed]").count()) === 0) await follow(page, name);
}

const LONG_NAMES = `name-1=${"W".repeat(30)} name-2=عبدالرحمنبنعبدالعزيزبنمحمد`;
const WIN = "1 4 2 5 3";
const DRAW = "5 1 3 7 4 6 8 2 9";

/** Each tour starts from a first visit. A stop is a name, the way there from the stop before, and the next thing to press or read. */
export const TOURS = {
  classic: [
    ["first visit", "", "#hint"],
    ["the Machine's reply", "pace=instant 1 [data-mark=o] [data-open]", "#undo"],
    ["a refusal", "1", "#undo"],
    ["values and a hint", "opponent=human 1 2 5 9 coach hint", "#undo"],
    ["a refusal beside advice", "1", "#undo"],
    ["an offer of a draw", "coach offer-draw", "#accept-draw"],
    ["a win", "decline-draw 7 3 4", "#rematch"],
    ["a review", "review", "#retry"],
    ["its question, and a wrong answer", "retry 9", "#hint"],
    ["its answer", "hint", "#undo"],
    ["a suggestion", `explore-exit next=same new-match ${DRAW} rematch ${DRAW} rematch ${DRAW}`, "#change-level"],
    ["a match won, with long names", `new-match length=2 ${LONG_NAMES} ${WIN} rematch ${WIN}`, "#rematch"],
    ["looking back", "show-start", "#return"],
  ],
  others: [
    ["a loss", "pace=instant opponent=hard 5 [data-mark=o] [data-open] resign", "#rematch"],
    ["Misère's losing line", "opponent=human game=misere 5 1 4 2 8 3", "#rematch"],
    ["Vanishing", "game=vanishing 9 4 1 5 2 7 6", "#undo"],
    ["three at once", "start=one game=kit-kat-toe placement=three 1 2", "#hint"],
    ["a skipped turn", "4 3 5 7", "#undo"],
    ["a slide with the coach", "game=morris 1 2 5 9 8 4 coach hint 5", "#undo"],
    ["a shared round", "coach game=classic 5 share", "#share"],
    ["exploring", "explore", "#explore-step"],
    ["storage is full", async (page) => fillStorage(page).then(() => follow(page, "explore-exit new-match 1 4 2 5 3")), "#dismiss"],
  ],
  child: [
    ["a first loss", "pace=instant face-1 1 [data-mark=o] [data-open] resign", "#change-level"],
    ["a tap after the end", "1", "#rematch"],
    ["a first win", (page) => follow(page, "change-level").then(() => drawOrWin(page)), "#change-level"],
    ["an offer of a draw over a hint", "opponent=human 5 hint [data-hint] offer-draw", "#accept-draw"],
    ["a mark in Swap2", "game=five opening=swap2 h8", "#undo"],
    ["a second choice in Swap2", "i9 j7 add-two g6 g9", "#swap"],
    ["a toss", "opening=free start=toss game=kit-kat-toe", "#hint"],
  ],
  ultimate: [
    ["Ultimate's first move", "opponent=human game=ultimate", "#hint"],
    ["the wrong board", "51 15 52 25 11", "#undo"],
    ["a free move", "53 39 94 49 97 75", "#undo"],
    ["chances and a hint", "coach hint [data-hint]", "#undo"],
    ["Ultimate's end", "coach new-match 17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25 51 69 98 87 77 72 27 75 99", "#rematch"],
    ["Ultimate's review", "new-match 55 51 11 12 25 resign review [data-moment] undo redo", "#undo"],
  ],
  five: [
    ["five in a row's rules", "opponent=human game=five h8", "#undo"],
    ["threats and forks", "h9 i9 g9 j8 g10 j7 coach", "#undo"],
    ["a hint in five in a row", "hint [data-hint]", "#undo"],
    ["five in a line", "coach a1 j10 a2 g7 f6 k11", "#rematch"],
    ["its review", "review [data-moment] undo redo", "#retry"],
    ["its lines, with numbers", "explore numbers [data-line]", "#explore-step"],
    ["a choice in Swap2", "explore-exit rule=exact opening=swap2 h8 i9 j7", "#add-two"],
    ["a line that is too long", "opening=free c8 c1 d8 d1 e8 e1 g8 a15 h8 c15 f8", "#undo"],
    ["four in a row with the coach", "rule=free game=four c3 b2 c2 coach", "#undo"],
    ["a lesson in five in a row", fiveLesson, "#lesson-on"],
  ],
  ladder: [
    ["a first rating", "pace=instant game=ultimate opponent=hard 55 [data-mark=o] [data-open] resign", "#change-level"],
    ["a changed rating", "change-level resign", "#rematch"],
    ["a puzzle in Ultimate", "practice-game=ultimate puzzle-next [data-puzzle]", "#hint"],
    ["a hint in it", "hint [data-hint]", "#hint"],
    ["a wrong move in five in a row", (page) => follow(page, "tab-learn practice-game=five puzzle-next [data-puzzle]").then(() => failDeepPuzzle(page)), "#hint"],
    ["its solution", (page) => followHints(page, "[data-puzzle=solved]"), "#puzzle-next"],
  ],
  learning: [
    ["a puzzle", "pace=instant puzzle-daily [data-puzzle]", "#hint"],
    ["a wrong move in a puzzle", failPuzzle, "#hint"],
    ["the daily card", (page) => followHints(page, "[data-puzzle=solved]"), "#puzzle-share"],
    ["a lesson", "lesson-next", "#hint"],
    ["a wrong move in a lesson", "9", "#hint"],
    ["a right move in a lesson", "3", "#lesson-on"],
    ["a lesson done", (page) => followHints(page, "[data-lesson=done]"), "#lesson-next"],
    ["a missed block", "lesson-next 9", "#hint"],
  ],
};

/** The same for two people who face each other. */
export const FACING = [
  ["the near player's turn", "opponent=human face-1 face-2 seating=facing", "#hint"],
  ["a refusal for the far player", "5 5", "#undo"],
  ["their hint", "hint [data-hint]", "#undo"],
  ["an offer of a draw", "offer-draw", "#accept-draw"],
  ["their win", "decline-draw 1 9 2 8 3", "#rematch"],
  ["rules", "game=ultimate", "#hint"],
];

/** The screens that cover the board, after some play. */
export const SCREENS = [
  ["More", `opponent=human ${WIN} new-match 5 1 9 more-button`, "#new-match"],
  ["the menu", "more-button menu-button", "#menu-close"],
  ["Games", "menu-close tab-games", ".game[aria-current]"],
  ["a ladder", showLadder, "[data-challenge=easy]"],
  ["My games", "my-games [data-round]", "#rounds > :first-child > button:first-of-type"],
  ["Learn", "tab-learn", "#lesson-next"],
  ["Friend", "tab-friend", "#play-by-message"],
];

/** Opens the page on a fixed day, goes from stop to stop, and gathers the faults that `inspect` lists at each. */
export async function tour(page, url, stops, inspect) {
  await page.clock.setSystemTime(new Date(2027, 0, 6, 12));
  await page.goto(url);
  await dressed(page);
  const faults = [];
  for (const [name, way, next] of stops) {
    await (typeof way === "string" ? follow(page, way) : way(page));
    await nextFrame(page);
    for (const fault of await inspect(next, name)) faults.push(`${name}: ${fault}`);
  }
  return faults;
}
