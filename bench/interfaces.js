// The same questions through the wasm exports and through the Rust library, on short and long games.
import { freshTab, ms } from "./measure.js";
import { runNative } from "./native.js";

/** A game, the lengths of its inputs, and the calls: `analyse`, or a level. */
const CASES = [
  ["classic", [2], ["analyse", "perfect"]],
  ["morris", [2, 10_000], ["analyse", "machine"]],
  ["ultimate", [6, 45], ["machine", "hard", "perfect"]],
  ["four-6", [2, 16], ["machine", "hard", "perfect"]],
  ["five-15", [6, 120], ["machine", "hard", "perfect"]],
];

/** Runs in the page: a new game of so many moves that is not over. A long one on nine cells goes round in a circle. */
async function newGame([id, length]) {
  if (length > 1000) return `1 2 6 4 8 9 ${"6-3 4-7 3-6 7-4 ".repeat((length - 8) / 4)}6-3 4-7`;
  const moves = [];
  while (moves.length <= length) {
    const found = await window.wasmBindings.think(id, moves.join(" "), { level: "medium" }).catch(() => null);
    if (found) moves.push(found.move);
    else moves.length = Math.floor(moves.length * Math.random());
  }
  return moves.slice(0, length).join(" ");
}

/** Runs in the page: the milliseconds of a call's first run, and the mean of later ones. */
async function timeExport([id, moves, call]) {
  const { analyse, choose, think } = window.wasmBindings;
  const needsEngine = call !== "machine" && /^(ultimate|four|five)/.test(id);
  const timed = async () => {
    const start = performance.now();
    await (call === "analyse" ? analyse(id, moves) : needsEngine ? think(id, moves, { level: call }) : choose(id, moves, call));
    return performance.now() - start;
  };
  const first = await timed();
  let [total, runs] = [0, 0];
  for (; total < 200; runs += 1) total += await timed();
  return [first, total / runs];
}

export async function* interfaces(browser, site) {
  const { page, game } = await freshTab(browser, site.url);
  await game.open();
  for (const [id, lengths, calls] of CASES) {
    for (const length of lengths) {
      const moves = await page.evaluate(newGame, [id, length]);
      const native = runNative("library", id, moves, ...calls);
      for (const [index, call] of calls.entries()) {
        await game.open();
        const [exported, library] = [await page.evaluate(timeExport, [id, moves, call]), native[index].map(Number)];
        const described = ([first, later]) => `${later < 0.1 ? `${(1000 * later).toFixed(1)} µs` : ms(later)} (at first ${ms(first)})`;
        yield [`\`${id}\` after ${length.toLocaleString("en")} moves, \`${call}\`: exports; library`, `${described(exported)}; ${described(library)}`];
      }
    }
  }
  await page.close();
}
