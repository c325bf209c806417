// With many rounds kept: a load, a click, My games, and backups.
import { readFileSync } from "node:fs";
import { archived, backupOf, counted, importFile } from "../tests/browser/support/rounds.js";
import { TWO, compareClicks } from "./clicks.js";
import { freshTab, median, ms, notePlayable } from "./measure.js";

const MANY = 10_000;
const PHONE = { viewport: { width: 360, height: 640 } };

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A tab with a match of two people on its board, and the time that it took to import and store so many rounds. */
async function tabWith(browser, site, count) {
  const tab = await freshTab(browser, site.url, PHONE);
  await tab.page.addInitScript(notePlayable);
  await tab.game.open(TWO);
  const backup = backupOf(count, { seed: 1 + Math.floor(Math.random() * 1e6) });
  const importing = await timed(async () => {
    if (count > 0) await importFile(tab.game, backup).then(() => archived(tab.page));
  });
  await tab.game.set(TWO);
  await tab.game.play("5");
  return { ...tab, count, importing };
}

async function exported({ page, game }) {
  const [file] = await Promise.all([page.waitForEvent("download"), game.$("#export").dispatchEvent("click")]);
  return file.path();
}

/** Until the game is playable, and until it has read every round. */
async function timeLoad({ page, game, slow, count }) {
  await slow(4);
  await game.reload();
  await counted(game, count);
  const times = await page.evaluate(() => [window.playable, performance.now()]);
  await slow(1);
  return times;
}

/** The tasks of over 50 ms, during some work and for half a second after it. */
async function longTasks(page, work) {
  const observer = await page.evaluateHandle(() => {
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration)));
    observer.observe({ type: "longtask" });
    return { tasks, stop: () => observer.disconnect() };
  });
  await work();
  await page.waitForTimeout(500);
  return observer.evaluate(({ tasks, stop }) => stop() ?? tasks);
}

async function openList({ page, game, slow, count }) {
  await game.press("tab-games");
  await game.reload();
  await counted(game, count);
  const { x, y } = await game.$("#my-games").boundingBox();
  await slow(4);
  await page.waitForTimeout(1000);
  const tasks = await longTasks(page, () => page.mouse.click(x + 20, y + 20));
  // A slowed tab keeps a core busy, which would disturb the other.
  await slow(1);
  return tasks;
}

const ratioRow = (measure, many, few, limit) => [measure, `${ms(many)} against ${ms(few)}: ${(many / few).toFixed(2)} times`, `at most ${limit}`, many <= limit * few];

const tasksRow = (measure, tasks) => [measure, tasks.length ? `${tasks.length} long, up to ${ms(Math.max(...tasks))}` : "no long task", "no task over 50 ms", !tasks.length];

export async function* rounds(browser, site) {
  const [many, none] = [await tabWith(browser, site, MANY), await tabWith(browser, site, 0)];
  const loads = [[], []];
  for (let visit = 0; visit < 9; visit += 1) for (const [index, tab] of [many, none].entries()) loads[index].push(await timeLoad(tab));
  const usual = (index, stage) => median(loads[index].map((times) => times[stage]));
  yield ratioRow("A load with 10,000 rounds kept, against none", usual(0, 0), usual(1, 0), 1.3);
  yield ["Until all of them have been read", ms(usual(0, 1))];

  const openings = [[], []];
  for (let visit = 0; visit < 5; visit += 1) for (const [index, tab] of [none, many].entries()) openings[index].push(...(await openList(tab)));
  yield tasksRow("Opening My games with none, after each of five loads", openings[0]).slice(0, 2);
  yield tasksRow("The same with 10,000", openings[1]);
  await many.slow(4);
  const gesture = { x: 180, y: 300, yDistance: -30_000, speed: 3000, gestureSourceType: "mouse" };
  const scrolling = await longTasks(many.page, () => many.devtools.send("Input.synthesizeScrollGesture", gesture));
  yield tasksRow(`Scrolling through ${await many.game.$("[data-round]").count()} of its rows`, scrolling);
  for (const { slow, game } of [many, none]) await slow(1).then(() => game.press("tab-play"));

  const [withMany, withNone] = await compareClicks([many, none]);
  yield ratioRow("A click with those, median script", withMany.usual, withNone.usual, 1.3);
  yield ratioRow("The same, 99th percentile with layout", withMany.laidOut, withNone.laidOut, 1.3);

  const times = new Map([[MANY, []], [MANY / 10, []]]);
  for (let run = 0; run < 3; run += 1) {
    for (const [count, runs] of times) {
      const tab = await tabWith(browser, site, count);
      runs.push([tab.importing, await timed(() => exported(tab))]);
      await tab.page.close();
    }
  }
  for (const [stage, name] of ["Import", "Export"].entries()) {
    yield ratioRow(`${name} of 10,000 rounds, against 1,000`, ...[...times.values()].map((runs) => median(runs.map((run) => run[stage]))), 12);
  }

  const largest = await tabWith(browser, site, 50_000);
  const backup = readFileSync(await exported(largest));
  await largest.page.close();
  const other = await freshTab(browser, site.url);
  await importFile(await other.game.open(), backup);
  await counted(other.game, 50_000);
  await other.page.close();
  yield ["A backup of 50,000 rounds", `${(backup.length / 1e6).toFixed(1)} MB, imported in ${ms(largest.importing)}`];
}
