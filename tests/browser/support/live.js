// People in browsers of their own, around the real relay on loopback.
import { Game } from "./game.js";
import { hostWithRelay, relay } from "./relay.js";
import { test as base, expect } from "./test.js";

export { expect };

export const test = base.extend({
  limits: [{}, { option: true }],

  server: async ({ limits }, use) => {
    const server = await relay({ limits });
    await use(server);
    await server.close();
  },

  /** Opens the site in a browser of its own, and notes its requests to the relay. */
  person: async ({ browser, server }, use) => {
    const site = await hostWithRelay(server.url);
    const [contexts, errors] = [[], []];
    await use(async (url = site.url, settings = {}, options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      const game = Object.assign(new Game(await context.newPage(), site.url), { context, requests: [] });
      context.on("request", (request) => request.url().startsWith(server.url) && game.requests.push(request));
      context.on("weberror", (error) => errors.push(error.error()));
      return game.open(settings, url);
    });
    await Promise.all(contexts.map((context) => context.close()));
    await site.close();
    expect(errors).toEqual([]);
  },

  pair: async ({ person }, use) =>
    use(async (settings = {}) => {
      const host = await person(undefined, { "name-1": "Crossworthy", ...settings });
      await host.press("invite");
      const invitation = await host.$("#share-link").inputValue();
      await expect(host.board).toHaveAttribute("data-live", "waiting");
      const guest = await person(invitation);
      expect(guest.requests).toEqual([]);
      await guest.$("#join-name").fill("Noughtingham");
      await guest.$("#join").click();
      await expect(guest.board).toHaveAttribute("data-live", "connected");
      return { host, guest, invitation };
    }),
});

export const isLive = (game, state) => expect(game.board).toHaveAttribute("data-live", state, { timeout: 60_000 });
export const shows = (game, moves) => expect.poll(() => game.moves(), { timeout: 60_000 }).toBe(moves);
export const posts = (...games) => games.flatMap((game) => game.requests).filter((request) => request.method() === "POST");

/** The players take turns, the first one first. */
export async function play(players, moves) {
  for (const [index, move] of moves.split(" ").entries()) await players[index % 2].$("#board[data-open]").waitFor().then(() => players[index % 2].click(move));
}

/** Hides or shows the page, as switching tabs does. */
export const setHidden = (game, hidden) =>
  game.page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
