// The engine in its worker: speed against the same search natively, time for a move, and size.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../tests/browser/support/server.js";
import { runNative } from "./engine.js";
import { freshTab, median, ms } from "./measure.js";

const POSITIONS = ["55 51 15 59 95 53 35", "11 15 52 25 56 65 58 85 54 45", "91 19 92 29 94 49 96 69 98 89 95 59"];

/** Runs in the page: Master's nodes and time in each position. */
async function timeMaster(positions) {
  const searches = [];
  // The first call loads the worker, and lets the browser optimise it.
  await window.wasmBindings.think("ultimate", "", { level: "perfect" });
  for (const moves of positions) {
    const start = performance.now();
    const { nodes } = await window.wasmBindings.think("ultimate", moves, { level: "perfect" });
    searches.push({ nodes, time: performance.now() - start });
  }
  return searches;
}

/** Runs in the page: the bytes of the engine's memory after a search of each kind. */
async function engineMemory() {
  const engine = await import(window.ticTacToe.address("on-demand/engine/engine.js"));
  const { memory } = await engine.default();
  for (const search of [() => engine.reply("ultimate", "55", "perfect", 1n), () => engine.evaluate("ultimate", "55"), () => engine.think("vanishing", "", 1n, "perfect")]) search();
  return memory.buffer.byteLength;
}

export async function* worker(browser, site) {
  const { page, game } = await freshTab(browser, site.url);
  await game.open();
  const times = (await page.evaluate(timeMaster, POSITIONS)).map(({ time }) => time);
  const sum = (values) => values.reduce((a, b) => a + b);
  // The arithmetic is the same in both, so they search the same nodes.
  const share = sum(runNative("master", ...POSITIONS).map(Number)) / sum(times);
  yield ["Nodes a second in Chromium", `${(100 * share).toFixed(0)}% of native`, "at least 60%", share >= 0.6];
  yield ["Master’s move", ms(median(times)), "about 0.7 s"];

  const folder = join(DIST, readdirSync(DIST).find((name) => name.startsWith("release")), "on-demand/engine");
  const bytes = sum(readdirSync(folder).map((file) => gzipSync(readFileSync(join(folder, file)), { level: 9 }).length));
  const megabytes = (await page.evaluate(engineMemory)) / 1e6;
  const size = `${(bytes / 1000).toFixed(1)} kB gzipped, ${megabytes.toFixed(1)} MB`;
  yield ["The worker", size, "under 100 kB and 64 MB", bytes < 100_000 && megabytes < 64];
  await page.close();
}
