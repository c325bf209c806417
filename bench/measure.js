import { Game } from "../tests/browser/support/game.js";

export const GAMES = ["classic", "kit-kat-toe", "kit-kat-toe-three", "misere", "vanishing", "morris"];

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
export const ms = (value) => `${value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0)} ms`;

/** The settings that choose a game of `GAMES`. */
export const settingsOf = (id) =>
  id.startsWith("kit-kat-toe") ? { game: "kit-kat-toe", placement: id.endsWith("-three") ? "three" : "one" } : { game: id };

/** Runs in the page: notes when the game first becomes playable. */
export function notePlayable() {
  const note = () => (window.playable ??= performance.now());
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-turn"] });
}

/** A tab in a new profile, with a way to slow its processor. */
export async function freshTab(browser, url, options = {}) {
  const page = await browser.newPage(options);
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => (window.wasm = await instantiate(...args));
  });
  const slow = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return { page, devtools, slow, game: new Game(page, url) };
}

export async function memoryRow(page, when) {
  const megabytes = (await page.evaluate(() => Object.values(window.wasm.instance.exports).find((it) => it instanceof WebAssembly.Memory).buffer.byteLength)) / 1e6;
  return [`Wasm memory, ${when}`, `${megabytes.toFixed(1)} MB`, "under 16 MB", megabytes < 16];
}
