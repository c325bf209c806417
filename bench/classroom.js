// A class of pairs at one address, each playing a game of Ultimate at once, through the relay that ships.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { Game } from "../tests/browser/support/game.js";
import { hostWithRelay, relay } from "../tests/browser/support/relay.js";

const PAIRS = 14;
const FOLDER = resolve("target/bench-classroom");

/** Runs in the page: plays the first open cell whenever it may, until the round is over. */
function playOut() {
  const board = document.getElementById("board");
  return new Promise((resolve) => {
    const step = () => (board.dataset.result ? resolve(board.dataset.result) : board.querySelector("[data-legal]")?.click());
    new MutationObserver(() => setTimeout(step, 200)).observe(board, { attributeFilter: ["data-turn"] });
    step();
  });
}

/** @param {string} relayUrl The relay as the pages reach it, which may be a proxy. */
export async function playClass(browser, relayUrl, options = {}) {
  const site = await hostWithRelay(relayUrl, FOLDER);
  const [statuses, contexts, pairs] = [[], [], []];
  const open = async (settings, url) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    contexts.push(context);
    context.on("response", (response) => response.url().startsWith(relayUrl) && statuses.push(response.status()));
    return new Game(await context.newPage(), site.url).open(settings, url);
  };
  while (pairs.length < PAIRS) {
    const host = await open({ game: "ultimate" });
    await host.press("invite");
    const guest = await open({}, await host.$("#share-link").inputValue());
    await guest.press("join");
    await guest.$("#board[data-live=connected]").waitFor();
    pairs.push([host, guest]);
  }
  const results = await Promise.all(pairs.map((pair) => Promise.all(pair.map((game) => game.page.evaluate(playOut)))));
  const [finished, refused] = [results.filter(([one, other]) => one === other).length, statuses.filter((status) => status !== 200).length];
  const result = `${finished} of ${PAIRS} finished, with ${statuses.length} requests and ${refused} refusals`;
  await Promise.all([...contexts.map((context) => context.close()), site.close()]);
  rmSync(FOLDER, { recursive: true });
  return ["Fourteen pairs at one address play Ultimate", result, "All, with no refusal", finished === PAIRS && refused === 0];
}

export async function* classroom(browser) {
  const server = await relay();
  yield await playClass(browser, server.url);
  await server.close();
}
