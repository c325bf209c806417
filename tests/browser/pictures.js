// Run by scripts/pictures.
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { Game } from "./support/game.js";
import { host } from "./support/server.js";

const site = await host();
const browser = await chromium.launch(launchOptions);

async function picture(path, options, arrange) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  await arrange(new Game(page, site.url));
  await page.mouse.move(0, 0);
  await page.screenshot({ path });
  await page.close();
}

for (const size of [192, 512]) {
  await picture(`www/public/icon-${size}.png`, { viewport: { width: size, height: size } }, async ({ page }) => {
    await page.goto(`${site.url}icon.svg`);
    // Square, since each system cuts its own corners.
    await page.locator("rect").evaluate((background) => background.removeAttribute("rx"));
  });
}

await picture("docs/desktop.png", { viewport: { width: 1060, height: 720 } }, async (game) => {
  await game.open({ opponent: "human", "name-1": "Cross", "name-2": "Nought" });
  await game.play("5 2 1 9 7 3 4");
  await game.press("review");
});

await picture("docs/phone.png", { viewport: { width: 375, height: 720 }, colorScheme: "dark" }, async (game) => {
  await game.open({ opponent: "human", game: "morris", coach: true });
  await game.play("1 2 5 9 8 4");
  await game.press("hint");
  await game.click("5");
});

await browser.close();
await site.close();
