// Run by scripts/pictures.
import { chromium } from "@playwright/test";
import { dressed, follow } from "./states.js";
import { launchOptions } from "./support/chromium.js";
import { host } from "./support/server.js";

const site = await host();
const browser = await chromium.launch(launchOptions);

const ULTIMATE = "game=ultimate 17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25 51 69 98 87 77";

async function open(width, height, options, path = "") {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce", ...options });
  await page.goto(site.url + path);
  return page;
}

/** The page after a script of play between two people. */
async function played(script, ...screen) {
  const page = await open(...screen);
  await dressed(page);
  await follow(page, `opponent=human name-1=Cross name-2=Nought ${script}`);
  await page.waitForLoadState("networkidle");
  return page;
}

for (const size of [192, 512]) {
  const page = await open(size, size, {}, "icon.svg");
  // Square, since each system cuts its own shape, and with a margin that even a circle leaves whole.
  await page.locator("svg").evaluate((icon) => {
    icon.setAttribute("viewBox", "-2 -2 28 28");
    icon.style.background = icon.querySelector("rect").getAttribute("fill");
  });
  await page.screenshot({ path: `www/public/icon-${size}.png` });
}

const desktop = await played("length=3 1 4 2 5 3 rematch 1 2 5 9 coach hint", 1200, 720);
await desktop.screenshot({ path: "docs/desktop.png" });

const phone = await played(ULTIMATE, 390, 720, { colorScheme: "dark", hasTouch: true, isMobile: true });
await phone.screenshot({ path: "docs/phone.png" });

/** In the page: lays out the link preview, with the site's own colours, typeface and logo. */
function drawPoster(boards) {
  const board = (picture, place) =>
    `<img src="data:image/png;base64,${picture}" style="position: absolute; width: 350px; border-radius: 8%; box-shadow: 0 12px 40px #0009; ${place}">`;
  document.body.innerHTML = `
    <div style="position: fixed; inset: 0; padding: 125px 70px; background: #161631; color: #f6f3ff">
      <img src="icon.svg" width="110">
      <p style="font-size: 84px; font-weight: 600">${document.title}</p>
      <p style="width: 450px; margin-top: 12px; color: #ffc53d; font-size: 38px">Eight games, a daily puzzle<br>and a friendly coach</p>
      ${board(boards[0], "top: 45px; left: 805px; rotate: 7deg")}
      ${board(boards[1], "top: 240px; left: 600px; rotate: -6deg")}
    </div>`;
  return Promise.all([...document.images].map((image) => image.decode()));
}

const boards = [];
for (const script of [ULTIMATE, "1 2 5 3 9"]) {
  const page = await played(script, 1280, 720);
  boards.push((await page.locator("#stage").screenshot()).toString("base64"));
}
const poster = await played("", 1200, 630);
await poster.evaluate(drawPoster, boards);
await poster.screenshot({ path: "www/public/preview.jpg", quality: 75 });

await browser.close();
await site.close();
