// A first visit on a slow phone, beside other pages, and a return visit.
import { setTimeout as sleep } from "node:timers/promises";
import { freshTab, median, ms, notePlayable } from "./measure.js";
import { hostRivals } from "./rivals/index.js";

const RUNS = 9;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWER_NETWORK = { ...NETWORK, downloadThroughput: 400e3 / 8 };

/** The computer's natural pause, and 100 ms. */
const REPLY_MS = 600;

/** Runs in the page: adds up layout shifts, and may click the centre as soon as a frame has it. */
function watch(clicks) {
  const seen = (window.seen = { shift: 0 });
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value))).observe({ type: "layout-shift" });
  if (!clicks) return;
  new MutationObserver(() => document.querySelector("[data-mark=o]") && (seen.replied ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-mark"],
  });
  requestAnimationFrame(function frame() {
    const cell = document.querySelector("[data-cell='5']");
    if (!cell) return requestAnimationFrame(frame);
    seen.tapped = performance.now();
    cell.click();
    // The message arrives once this frame has been drawn.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => cell.matches("[data-mark=x]") && (seen.taken = performance.now());
    port2.postMessage(null);
  });
}

async function slowPhone(browser, url, clicks, network) {
  const tab = await freshTab(browser, url, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await tab.devtools.send("Network.enable");
  await tab.devtools.send("Network.emulateNetworkConditions", network);
  await tab.slow(4);
  await tab.page.addInitScript(notePlayable);
  await tab.page.addInitScript(watch, clicks);
  await tab.page.goto(url);
  return tab;
}

async function visit(browser, url, read, clicks = false, network = NETWORK) {
  const tab = await slowPhone(browser, url, clicks, network);
  const result = await read(tab);
  await tab.page.close();
  return result;
}

const loadTime = ({ page }) => page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart);

/** Waiting from outside first keeps the driver's own scripts off the slowed processor. */
const noted = (read, wait = 2000) => async ({ page }) => (await sleep(wait).then(() => page.waitForFunction(read))).jsonValue();
const takenTime = noted(() => window.seen.taken);
const paintTime = noted(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime, 0);
const replyTime = noted(() => window.seen.replied - window.seen.tapped, 0);
const plainTimes = async (tab) => ({ plainTaken: await takenTime(tab), plainPaint: await paintTime(tab) });
const tapTimes = async (tab) => ({ taken: await takenTime(tab), paint: await paintTime(tab), reply: await replyTime(tab) });
const playableTime = noted(() => window.playable);

/** A first visit, and then a second one to a match in play. */
async function gameTimes(tab) {
  const { page, game } = tab;
  const playable = await playableTime(tab);
  await page.waitForFunction(() => navigator.serviceWorker.controller && document.documentElement.hasAttribute("data-font"));
  const first = await page.evaluate(() => {
    const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const needed = fetched.filter(({ name, startTime }) => startTime < window.playable && !/icon|manifest/.test(name));
    const sizes = new Map(needed.map(({ name, encodedBodySize }) => [name, encodedBodySize]));
    return { shift: window.seen.shift, bytes: [...sizes.values()].reduce((a, b) => a + b) };
  });
  await game.play("5");
  await page.goto("about:blank");
  await page.goto(game.url);
  return { ...first, playable, returning: await playableTime(tab) };
}

export async function* load(browser, site) {
  const { bytes } = await visit(browser, site.url, gameTimes);
  const rivals = await hostRivals(bytes);
  const runs = [];
  while (runs.length < RUNS) {
    runs.push({
      same: await visit(browser, `${rivals.url}same.html`, loadTime),
      react: await visit(browser, `${rivals.url}react.html`, playableTime),
      ...(await visit(browser, `${rivals.url}plain.html`, plainTimes, true)),
      ...(await visit(browser, site.url, tapTimes, true)),
      slowerReply: (await visit(browser, site.url, tapTimes, true, SLOWER_NETWORK)).reply,
      ...(await visit(browser, site.url, gameTimes)),
    });
  }
  await rivals.close();

  const against = (ours, theirs, limit) => {
    const [time, base] = [ours, theirs].map((key) => median(runs.map((run) => run[key])));
    return [`${ms(time)} against ${ms(base)}: ${(time / base).toFixed(2)} times`, `at most ${limit}`, time / base <= limit];
  };
  const shift = Math.max(...runs.map((run) => run.shift));
  const replied = (key) => {
    const time = median(runs.map((run) => run[key]));
    return [ms(time), `at most ${ms(REPLY_MS)}`, time <= REPLY_MS];
  };
  yield ["A first visit, gzipped", `${(bytes / 1000).toFixed(1)} kB`, "at most 290 kB", bytes <= 290_000];
  yield ["First paint, with a tap in that frame, against a plain page of 8 kB", ...against("paint", "plainPaint", 1.1)];
  yield ["The same, until the page runs its next message", ...against("taken", "plainTaken", 1.1)];
  yield ["From a tap at first paint to the computer’s reply", ...replied("reply")];
  yield ["The same at 400 kbit/s", ...replied("slowerReply")];
  yield ["Until the whole game runs, against a bare React board", ...against("playable", "react", 1.4)];
  yield ["The same, against one script of the same size", ...against("playable", "same", 1.25)];
  yield ["A return visit, against a first one", ...against("returning", "playable", 0.5)];
  yield ["Layout shift while loading", shift.toFixed(3), "none", shift === 0];
}
