// A first visit on a slow phone, beside pages that only fetch one script.
import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { host } from "../tests/browser/support/server.js";
import { freshTab, median, ms, notePlayable } from "./measure.js";

const RUNS = 9;
const BUDGET = Number(readFileSync(new URL("../scripts/lib/budget", import.meta.url), "utf8"));
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page: adds up layout shifts, and may click the centre as soon as a frame has it. */
function watch(clicks) {
  const seen = (window.seen = { shift: 0 });
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value))).observe({ type: "layout-shift" });
  if (!clicks) return;
  requestAnimationFrame(function frame() {
    const cell = document.querySelector("[data-cell='5']");
    if (!cell) return requestAnimationFrame(frame);
    cell.click();
    // The message arrives once this frame has been drawn.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => cell.matches("[data-pending], [data-mark=x]") && (seen.taken = performance.now());
    port2.postMessage(null);
  });
}

async function visit(browser, url, read, clicks = false) {
  const { page, devtools, slow } = await freshTab(browser, url);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await slow(4);
  await page.addInitScript(notePlayable);
  await page.addInitScript(watch, clicks);
  await page.goto(url);
  const result = await read(page);
  await page.close();
  return result;
}

const loadTime = (page) => page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart);

const takenTime = async (page) => (await page.waitForFunction(() => window.seen.taken)).jsonValue();

async function gameTimes(page) {
  // Waiting from outside keeps the driver's own scripts off the slowed processor.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await page.waitForFunction(() => document.querySelector(window.seen.taken ? "[data-mark=x]" : "[data-turn]"));
  return page.evaluate(() => {
    const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const needed = fetched.filter(({ initiatorType, name }) => initiatorType === "navigation" || /\.(css|js|wasm)$/.test(name));
    const sizes = new Map(needed.map(({ name, encodedBodySize }) => [name, encodedBodySize]));
    return { ...window.seen, playable: window.playable, bytes: [...sizes.values()].reduce((a, b) => a + b) };
  });
}

export async function* load(browser, site) {
  const { bytes } = await visit(browser, site.url, gameTimes);
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-bench-"));
  for (const [name, size] of Object.entries({ same: bytes, small: 8000 })) {
    // Random base64 gzips to three quarters of its length, and a comment costs nothing to run.
    writeFileSync(join(folder, `${name}.js`), `//${randomBytes(size * 0.99).toString("base64")}`);
    writeFileSync(join(folder, `${name}.html`), `<!DOCTYPE html><title>${name}</title><script src="${name}.js"></script>`);
  }
  writeFileSync(join(folder, "button.html"), '<!DOCTYPE html><script src="small.js"></script><button data-cell="5" data-pending>5</button>');
  const plain = await host({ mounts: { "/": folder }, gzip: true });

  const runs = [];
  while (runs.length < RUNS) {
    const same = await visit(browser, `${plain.url}same.html`, loadTime);
    const small = await visit(browser, `${plain.url}small.html`, loadTime);
    const button = await visit(browser, `${plain.url}button.html`, takenTime, true);
    const { taken } = await visit(browser, site.url, gameTimes, true);
    runs.push({ same, small, button, taken, ...(await visit(browser, site.url, gameTimes)) });
  }
  await plain.close();
  rmSync(folder, { recursive: true });

  const against = (ours, theirs) => {
    const [time, base] = [ours, theirs].map((key) => median(runs.map((run) => run[key])));
    return [`${ms(time)} against ${ms(base)}: ${(time / base).toFixed(2)} times`, "at most 1.25 times", time / base <= 1.25];
  };
  const shift = Math.max(...runs.map((run) => run.shift));
  yield ["A first visit, gzipped", `${(bytes / 1000).toFixed(1)} kB`, `at most ${BUDGET / 1000} kB`, bytes <= BUDGET];
  yield ["To the first playable move, against one script of the same size", ...against("playable", "same")];
  yield ["To a click shown as taken, against one 8 kB script", ...against("taken", "small")];
  yield ["The same for a page of that script and one bare button", against("button", "small")[0]];
  yield ["Layout shift while loading", shift.toFixed(3), "none", shift === 0];
}
