// The analysis board: the first line, the first moment of a review, Deeper, and the largest tree.
import { freshTab, median, ms } from "./measure.js";

const GAMES = 5;
const MOVES = 60;

/** Runs in the page: a new game of Medium against itself, of about so many moves. One that ends sooner is taken up again. */
async function newGame([id, length]) {
  const moves = [];
  const next = () => window.wasmBindings.think(id, moves.join(" "), { level: "medium" }).catch(() => null);
  while (moves.length < length - 15 || moves.length > length + 15) {
    moves.length = Math.floor(Math.min(moves.length, length) * (0.4 + 0.4 * Math.random()));
    for (let found; moves.length <= length + 15 && (found = await next()); ) moves.push(found.move);
  }
  return moves;
}

/** Runs in the page: the time from a click until an element fits a selector. */
function timeUntil([clicked, selector]) {
  const start = performance.now();
  document.querySelector(clicked).click();
  return new Promise((resolve) => {
    const look = () => (document.querySelector(selector) ? resolve(performance.now() - start) : setTimeout(look));
    look();
  });
}

/** Runs in the page: the longest gap between frames in so many milliseconds. */
function longestFrame(duration) {
  return new Promise((resolve) => {
    const times = [];
    const note = (time) => (times.push(time), time - times[0] < duration ? requestAnimationFrame(note) : resolve(Math.max(...times.slice(1).map((it, index) => it - times[index]))));
    requestAnimationFrame(note);
  });
}

export async function* analysis(browser, site) {
  const { page, game } = await freshTab(browser, site.url);
  const paste = (text) => page.evaluate((text) => void (document.getElementById("move").value = text), text);
  const spread = (times) => `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;
  for (const id of ["ultimate", "five-15"]) {
    const [lines, moments, wholes] = [[], [], []];
    for (let count = 0; count < GAMES; count += 1) {
      await game.open();
      const moves = await page.evaluate(newGame, [id, MOVES]);
      await game.open({}, `${site.url}?game=${id}&moves=${moves.slice(0, 14).join("+")}`);
      await game.settled();
      await paste(moves[14]);
      lines.push(await page.evaluate(timeUntil, ["#play-typed", "[data-line]"]));
      await game.open({}, `${site.url}?game=${id}&moves=${moves.join("+")}&values=off`);
      moments.push(await page.evaluate(timeUntil, ["#review", "[data-moment]"]));
      wholes.push(moments.at(-1) + (await page.evaluate(timeUntil, ["#status", "#review-progress[hidden]"])));
    }
    yield [`The first line after a move, \`${id}\``, spread(lines), "150 ms", Math.max(...lines) <= 150];
    yield [`A review’s first moment, \`${id}\``, spread(moments), "2 s", Math.max(...moments) <= 2000];
    yield [`All its moments, \`${id}\``, spread(wholes)];
  }

  await game.open({}, `${site.url}?game=five&moves=h8+i9`);
  await game.press("deeper");
  const frame = await page.evaluate(longestFrame, 5000);
  yield ["Longest frame in five seconds of Deeper", ms(frame), "none over 50 ms", frame <= 50];

  for (const count of [1000, 10_000]) {
    await game.open({}, `${site.url}?game=kit-kat-toe&moves=`);
    await paste(`1 3 5 4 9 8 ${"1-2 8-7 2-1 7-8 ".repeat((count - 8) / 4)}`);
    const opening = await page.evaluate(timeUntil, ["#play-typed", "#moves [data-move]"]);
    await game.settled();
    const step = await page.evaluate(timeUntil, ["#undo", "#board"]);
    yield [`Opening a game of ${count.toLocaleString("en")} moves; a step in it`, `${ms(opening)}; ${ms(step)}`];
  }
  await page.close();
}
