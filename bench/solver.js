// Solving, natively and in the browser, and what the solution is used for.
import { runNative } from "./native.js";
import { GAMES, freshTab, median, memoryRow, ms, percentile, settingsOf } from "./measure.js";

/** Runs in the page, before the game: times each task that a message sets off, as the solver's are. */
function timeMessages() {
  const listen = MessagePort.prototype.addEventListener;
  window.tasks = [];
  window.timed = (task) => (event) => {
    const start = performance.now();
    task(event);
    window.tasks.push(performance.now() - start);
  };
  MessagePort.prototype.addEventListener = function (type, task, options) {
    listen.call(this, type, window.timed(task), options);
  };
}

/** Runs in the page: sets off the solver, and times all its tasks until it is done. */
async function timeSolving(id) {
  const [start, board] = [performance.now(), document.getElementById("board")];
  window.tasks = [];
  window.timed(() => document.getElementById(id).click())();
  while (board.hasAttribute("data-solving")) await new Promise((resolve) => setTimeout(resolve, 5));
  return { total: performance.now() - start, longest: Math.max(...window.tasks) };
}

/** Runs in the page: the mean time of Perfect's reply at each of the first moves of a game. */
function timeReplies(game) {
  const { analyse, choose } = window.wasmBindings;
  const times = [];
  for (let moves = ""; times.length < 8 && !analyse(game, moves).over; moves += ` ${choose(game, moves, "perfect")}`) {
    const start = performance.now();
    for (let run = 0; run < 100; run += 1) choose(game, moves, "perfect");
    times.push((performance.now() - start) / 100);
  }
  return times;
}

export async function* solver(browser, site) {
  const [ours, theirs] = runNative("bench").map(Number);
  yield ["Solving all of classic natively, against `minimax` on its empty board", `${ours} µs against ${theirs} µs`, "faster", ours < theirs];

  for (const id of GAMES) {
    const runs = [];
    while (runs.length < 3) {
      const { page, game, slow } = await freshTab(browser, site.url);
      await page.addInitScript(timeMessages);
      await game.open({ opponent: "human", ...settingsOf(id) });
      await slow(4);
      runs.push(await page.evaluate(timeSolving, "hint"));
      await page.close();
    }
    const longest = Math.max(...runs.map((run) => run.longest));
    yield [`Solving ${id}`, `${ms(median(runs.map((run) => run.total)))}, longest task ${ms(longest)}`, "no task over 50 ms", longest <= 50];
  }

  const { page, game, slow } = await freshTab(browser, site.url);
  await page.addInitScript(timeMessages);
  await game.open();
  await slow(4);
  const tasks = [];
  while (tasks.length < 18) tasks.push((await page.evaluate(timeSolving, "puzzle-next")).longest);
  yield ["Finding a puzzle in each game", `longest task ${ms(Math.max(...tasks))}`, "no task over 50 ms", Math.max(...tasks) <= 50];
  await slow(1);
  const replies = [];
  for (const id of GAMES) replies.push(...(await page.evaluate(timeReplies, id)));
  const slowest = percentile(replies, 1);
  yield ["Perfect’s reply, slowest position", `${ms(slowest)} (median ${ms(median(replies))})`, "under 1 ms", slowest < 1];
  yield memoryRow(page, "every game solved by the page and by the exports");
  await page.close();
}
