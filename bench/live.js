// From a move on one screen to its mark on the other, through a relay on loopback.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { hostWithRelay, relay } from "../tests/browser/support/relay.js";
import { freshTab, median, ms, percentile } from "./measure.js";

const MOVES = 40;
const FOLDER = resolve("target/bench-live");

const clock = () => performance.timeOrigin + performance.now();

/** The times from publishing a message to hearing it, with no browser in between. */
async function relayTimes(url) {
  const listening = new AbortController();
  const reader = (await fetch(`${url}/bench/raw`, { signal: listening.signal })).body.getReader();
  await reader.read();
  const times = [];
  while (times.length < MOVES) {
    const start = clock();
    await Promise.all([fetch(`${url}/bench`, { method: "POST", body: "move" }), reader.read().then(() => times.push(clock() - start))]);
  }
  listening.abort();
  return times;
}

/** Runs in the page: promises the time at which the turn next changes. */
function awaitMove() {
  window.moved = new Promise((resolve) => {
    const note = () => resolve(performance.timeOrigin + performance.now());
    new MutationObserver(note).observe(document.getElementById("board"), { attributeFilter: ["data-turn"] });
  });
}

export async function* live(browser) {
  const server = await relay();
  const site = await hostWithRelay(server.url, FOLDER);
  const tabs = [await freshTab(browser, site.url), await freshTab(browser, site.url)];
  const [host, guest] = tabs.map((tab) => tab.game);
  await host.open({ game: "kit-kat-toe", start: "one" });
  await host.press("invite");
  await guest.open({}, await host.$("#share-link").inputValue());
  await guest.press("join");
  await guest.$("[data-live=connected]").first().waitFor();

  const [moves, times] = [`1 2 5 4 9 7${" 96 78 69 87".repeat(MOVES / 4)}`.split(" "), []];
  for (const [index, move] of moves.slice(0, MOVES).entries()) {
    const [mover, other] = index % 2 ? [guest, host] : [host, guest];
    await other.page.evaluate(awaitMove);
    const start = await mover.page.evaluate((move) => {
      const start = performance.timeOrigin + performance.now();
      for (const cell of move) document.getElementById(`cell-${cell}`).click();
      return start;
    }, move);
    times.push((await other.page.evaluate(() => window.moved)) - start);
  }
  const [own, slowest] = [median(await relayTimes(server.url)), percentile(times, 1)];
  const result = `median ${ms(median(times))}, slowest ${ms(slowest)}; the relay’s own ${ms(own)}`;
  yield ["A live move, until the other screen has it", result, "100 ms plus the relay’s", slowest <= 100 + own];
  await Promise.all([...tabs.map((tab) => tab.page.close()), site.close(), server.close()]);
  rmSync(FOLDER, { recursive: true });
}
