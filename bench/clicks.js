// From a click to the updated page: against the last release, and on the large boards.
import { host } from "../tests/browser/support/server.js";
import { GAMES, freshTab, median, ms, percentile, settingsOf } from "./measure.js";

export const CLICKS = 500;
export const TWO = { opponent: "human", start: "one", next: "same", coach: true };

/** Tabs that are compared take turns of so many clicks, so that the machine's noise falls on both. */
const TURN = 100;

/** Runs in the page: times each click to the updated DOM, and on through style and layout. `script` repeats, or else cells are picked at random. */
async function timeClicks([count, script]) {
  const times = [];
  while (times.length < count) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const open = document.querySelectorAll("[data-outcome], [data-legal], [data-paper] [data-open] [data-mark='']");
    const scripted = script && document.getElementById(`cell-${script[times.length % script.length]}`);
    const target = scripted || open[Math.floor(Math.random() * open.length)] || document.getElementById("rematch");
    const start = performance.now();
    target.click();
    const updated = performance.now() - start;
    document.body.getBoundingClientRect();
    times.push([updated, performance.now() - start]);
  }
  return times;
}

async function slowly({ page, slow }, count, script) {
  await slow(4);
  const times = await page.evaluate(timeClicks, [count, script]);
  await slow(1);
  return times;
}

function summary(times) {
  const [updated, laidOut] = [0, 1].map((stage) => percentile(times.map((time) => time[stage]), 0.99));
  return { updated, laidOut, usual: median(times.map(([updated]) => updated)) };
}

const described = ({ updated, laidOut, usual }) => `${ms(updated)} (${ms(laidOut)} with layout; median ${ms(usual)})`;

export const clickRow = async (name, tab, script) => [`Click, ${name}`, described(summary(await slowly(tab, CLICKS, script)))];

/** Returns the summary of each tab's clicks, and closes the tabs. */
export async function compareClicks(tabs) {
  const times = tabs.map(() => []);
  for (let done = 0; done < CLICKS; done += TURN) for (const [index, tab] of tabs.entries()) times[index].push(...(await slowly(tab, TURN)));
  for (const { page } of tabs) await page.close();
  return times.map(summary);
}

/** The same, in a new tab for each address with its settings. */
async function compare(browser, ...openings) {
  const tabs = [];
  for (const [url, settings] of openings) {
    const tab = await freshTab(browser, url);
    await tab.game.open({ ...TWO, ...settings });
    await tab.game.settled();
    tabs.push(tab);
  }
  return compareClicks(tabs);
}

export async function* clicks(browser, site) {
  const last = await host({ mounts: { "/": "target/last-release/dist" } });
  for (const id of GAMES) {
    const [now, before] = await compare(browser, [site.url, settingsOf(id)], [last.url, settingsOf(id)]);
    const share = now.laidOut / before.laidOut;
    yield [`Click, ${id}`, `${described(now)}: ${share.toFixed(2)} of the last release’s ${ms(before.laidOut)}`, "half, with layout", share <= 0.5];
  }
  await last.close();

  // With the coach on, each move sets the engine thinking, and the next comes long before it is done.
  const [ultimate, five] = await compare(browser, [site.url, { game: "ultimate" }], [site.url, { game: "five" }]);
  yield ["Click, ultimate, while the engine thinks", described(ultimate)];
  yield ["Click, five, while the engine thinks", described(five), "no slower than in Ultimate", five.updated <= ultimate.updated];
}
