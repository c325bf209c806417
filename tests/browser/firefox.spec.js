import puppeteer from "puppeteer-core";
import { X_WINS } from "./support/game.js";
import { expect, test } from "./support/test.js";

// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
test("Firefox plays a match of each game, and against the computer", async ({ site }, info) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const problems = [];
    // The strict policy blocks the styles and the loader in the page, and the fallback then fetches them.
    page.on("pageerror", (error) => /(style|script)-src-elem/.test(error.message) || problems.push(error));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    const text = (selector) => page.$eval(selector, (element) => element.textContent);
    await page.setViewport({ width: 1100, height: 800 });
    await page.goto(site.url);
    await page.waitForSelector("#board[data-turn]");
    await page.click("[data-cell='5']");
    await page.waitForSelector("[data-mark=o]");

    await page.select("#opponent", "human");
    await page.select("#start", "one");
    for (const [id, moves] of Object.entries(X_WINS)) {
      await page.select("#game", id);
      for (const cell of moves.match(/\d/g)) await page.click(`[data-cell='${cell}']`);
      expect(await text("#status")).toContain("Player 1 wins!");
    }
    await page.screenshot({ path: info.outputPath("firefox.png") });
    await page.reload();
    await page.waitForSelector("#board[data-result=x]");
    await page.click("#rematch");
    await page.type("#move", "5\n");
    expect([await text("#score-1"), await text("#moves"), problems]).toEqual(["1", "5", []]);
  } finally {
    await browser.close();
  }
});
