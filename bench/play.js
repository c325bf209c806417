// Celebrations, and what a long sitting leaves behind.
import { CLICKS, TWO, clickRow } from "./clicks.js";
import { freshTab, median, memoryRow, ms, notePlayable } from "./measure.js";

/** Runs in the page: wins a round, and returns the longest gap between frames in the three seconds after. */
async function longestFrame() {
  const frame = () => new Promise(requestAnimationFrame);
  for (const cell of "1425") document.getElementById(`cell-${cell}`).click();
  await new Promise((resolve) => setTimeout(resolve, 500));
  const times = [await frame()];
  document.getElementById("cell-3").click();
  while (times.at(-1) - times[0] < 3000) times.push(await frame());
  document.getElementById("rematch").click();
  return Math.max(...times.slice(1).map((time, index) => time - times[index]));
}

export async function* celebration(browser, site) {
  const { page, game } = await freshTab(browser, site.url, { viewport: { width: 360, height: 640 } });
  await game.open({ ...TWO, coach: false, length: "2" });
  const frames = [];
  while (frames.length < 4) frames.push(await page.evaluate(longestFrame));
  yield ["Longest frame while two rounds and two matches are celebrated", ms(Math.max(...frames)), "none over 50 ms", Math.max(...frames) <= 50];
  await page.close();
}

/** Clicks the cell of each digit, and "Play again" for each `r`, so many times over. */
const repeat = (page, script, times) =>
  page.evaluate(
    (script) => [...script].forEach((key) => document.getElementById(key === "r" ? "rematch" : `cell-${key}`).click()),
    script.repeat(times),
  );

async function census({ devtools }) {
  await devtools.send("HeapProfiler.collectGarbage");
  return devtools.send("Memory.getDOMCounters");
}

async function reloadRow(name, { page, game, slow }) {
  await slow(4);
  await page.addInitScript(notePlayable);
  const times = [];
  while (times.length < 5) {
    await game.reload();
    times.push(await page.evaluate(() => window.playable));
  }
  await slow(1);
  return [`Reload, ${name}`, ms(median(times))];
}

export async function* endurance(browser, site) {
  // Four slides that lead back to where they began, and a round that X wins.
  const [SHUFFLE, ROUND] = ["96786987", "14253r"];
  const tab = await freshTab(browser, site.url);
  const { page, game } = tab;
  await game.open({ ...TWO, game: "kit-kat-toe" });
  yield reloadRow("round 1", tab);
  await game.settled();
  await repeat(page, ROUND, 2);
  const before = await census(tab);

  await repeat(page, `125497${SHUFFLE.repeat(1249)}`, 1);
  yield clickRow("from move 5,002", tab, SHUFFLE);
  await repeat(page, SHUFFLE.slice(CLICKS % SHUFFLE.length) + SHUFFLE.repeat(1187), 1);
  if ((await game.$("[data-move]").count()) !== 10_000) throw new Error("The round did not reach its limit.");
  await page.evaluate(() => ["resign", "rematch"].forEach((id) => document.getElementById(id).click()));
  await repeat(page, ROUND, 1000);
  const after = await census(tab);
  yield memoryRow(page, "after 10,000 moves and 1,000 rematches");
  const [listeners, nodes] = ["jsEventListeners", "nodes"].map((key) => after[key] - before[key]);
  // The statistics gain no row: every round is played with the coach on.
  yield ["Growth in listeners and in DOM nodes", `${listeners} and ${nodes}`, "none", listeners <= 0 && nodes <= 0];
  yield clickRow("from round 1,004", tab);
  yield reloadRow("after 1,000 rounds", tab);
  await page.close();
}
