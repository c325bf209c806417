import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { POLICY, host } from "./server.js";

/** The strict policy blocks each page's own styles and loader, and the fallback then fetches them. Any other inline code is a fault. */
export const isProblem = (message) =>
  ["error", "warning"].includes(message.type()) && !(/inline (style|script)/.test(message.text()) && !message.location().url.endsWith(".js"));

/** Every test runs the release build at a sub-path under the strict policy, and fails on a console error. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await host({ at: "/games/ttt/", headers: { "Content-Security-Policy": POLICY } });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  /** What has gone wrong so far. A test that expects something here empties it. */
  problems: async ({ context }, use) => {
    const problems = [];
    context.on("console", (message) => isProblem(message) && problems.push(message.text()));
    context.on("weberror", (error) => problems.push(String(error.error())));
    context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || problems.push(request.url()));
    await use(problems);
    expect(problems).toEqual([]);
  },

  // eslint-disable-next-line no-unused-vars -- Naming `problems` switches it on.
  game: async ({ page, site, problems }, use) => use(new Game(page, site.url)),

  /** Opens another tab of the same browser. */
  newTab: async ({ context, site }, use) => use(async (url = site.url) => new Game(await context.newPage(), url).open()),

  /** Someone else's browser, not yet opened. */
  friend: async ({ browser, site }, use) => {
    const page = await browser.newPage();
    await use(new Game(page, site.url));
    await page.close();
  },
});

export { expect };
export const TWO = { opponent: "human", start: "one" };
