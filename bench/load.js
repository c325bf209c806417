// A first visit on a slow phone, beside pages that only fetch one script.
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { host } from "../tests/browser/support/server.js";
import { freshTab, median, ms } from "./measure.js";

const RUNS = 11;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page: clicks the centre as soon as a frame has it, and notes when things happen. */
function watch() {
  const seen = (window.seen = { shift: 0 });
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value))).observe({ type: "layout-shift" });
  new MutationObserver(() => (seen.playable ??= performance.now())).observe(document, { subtree: true, attributeFilter: ["data-turn"] });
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

async function visit(browser, url, read) {
  const { page, devtools, slow } = await freshTab(browser, url);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await slow(4);
  await page.addInitScript(watch);
  await page.goto(url);
  const result = await read(page);
  await page.close();
  return result;
}

const loadTime = (page) => page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart);

async function gameTimes(page) {
  // Waiting from outside keeps the driver's own scripts off the slowed processor.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await page.waitForSelector("[data-cell='5'][data-mark=x]");
  return page.evaluate(() => {
    const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const needed = fetched.filter(({ initiatorType, name }) => initiatorType === "navigation" || /\.(css|js|wasm)$/.test(name));
    const sizes = new Map(needed.map(({ name, encodedBodySize }) => [name, encodedBodySize]));
    return { ...window.seen, bytes: [...sizes.values()].reduce((a, b) => a + b) };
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
  const plain = await host({ mounts: { "/": folder }, gzip: true });

  const runs = [];
  while (runs.length < RUNS) {
    const same = await visit(browser, `${plain.url}same.html`, loadTime);
    const small = await visit(browser, `${plain.url}small.html`, loadTime);
    runs.push({ same, small, ...(await visit(browser, site.url, gameTimes)) });
  }
  await plain.close();
  rmSync(folder, { recursive: true });

  const against = (ours, theirs) => {
    const [time, base] = [ours, theirs].map((key) => median(runs.map((run) => run[key])));
    return [`${ms(time)} against ${ms(base)}: ${(time / base).toFixed(2)} times`, "at most 1.25 times", time / base <= 1.25];
  };
  const shift = Math.max(...runs.map((run) => run.shift));
  yield ["A first visit, gzipped", `${(bytes / 1000).toFixed(1)} kB`, "at most 69 kB", bytes <= 69_000];
  yield ["To the first playable move, against one script of the same size", ...against("playable", "same")];
  yield ["To a click shown as taken, against one 8 kB script", ...against("taken", "small")];
  yield ["Layout shift while loading", shift.toFixed(3), "none", shift === 0];
}
