// Run by scripts/pictures.
import { chromium } from "@playwright/test";
import { dressed, follow } from "./states.js";
import { launchOptions } from "./support/chromium.js";
import { host } from "./support/server.js";

const site = await host();
const browser = await chromium.launch(launchOptions);

const ULTIMATE = "game=ultimate 17 73 38 81 14 45 57 74 42 29 97 76 63 37 78 85 54 41 11 25 51 69 98 87 77";
const FIVE = "game=five size=11 f6 f7 g7 e5 g6 g5 h6 e6 h8 e7 e4 d8";
const PHONE = [390, 720, { colorScheme: "dark", hasTouch: true, isMobile: true }];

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

const phone = await played(`${FIVE} hint [data-hint]`, ...PHONE);
await phone.screenshot({ path: "docs/phone.png" });

const ladder = await played("game=ultimate opponent=medium tab-games", ...PHONE);
await ladder.locator(".game[data-game=ultimate]").click();
await ladder.waitForLoadState("networkidle");
await ladder.screenshot({ path: "docs/ladder.png" });

/** In the page: lays out a link preview, in the site's own colours. It has no words, so that it serves every language. */
function drawPreview(boards) {
  const places = boards.length > 1 ? ["top: 45px; left: 680px; rotate: 7deg", "top: 190px; left: 390px; rotate: -6deg"] : ["top: 65px; left: 470px; rotate: -4deg"];
  const board = (picture, index) =>
    `<img src="data:image/png;base64,${picture}" style="position: absolute; width: ${boards.length > 1 ? 390 : 500}px; border-radius: 8%; box-shadow: 0 12px 40px #0009; ${places[index]}">`;
  document.body.innerHTML = `
    <div style="position: fixed; inset: 0; padding: 215px 130px; background: #161631"><img src="icon.svg" width="200">${boards.map(board).join("")}</div>`;
  return Promise.all([...document.images].map((image) => image.decode()));
}

/** The play that leads to each board of a page's preview. */
const PREVIEWS = {
  index: [ULTIMATE, "1 2 5 3 9"],
  "two-players": ["5 1 3 7 4 6"],
  daily: ["1 2 5 9 hint [data-hint]"],
  ultimate: [ULTIMATE],
  five: [`${FIVE} i9`],
  four: ["game=four c3 b2 c2 c4 d3 b3 b1"],
  "kit-kat-toe": ["start=one game=kit-kat-toe 1 5 2 7 6 9 6"],
  vanishing: ["game=vanishing 9 4 1 5 2 7"],
  misere: ["game=misere 5 1 4 2 8 3"],
  morris: ["game=morris 5 2 7 3 1 4 7"],
};

for (const [name, scripts] of Object.entries(PREVIEWS)) {
  const boards = [];
  for (const script of scripts) {
    const page = await played(script, 1280, 720);
    boards.push((await page.locator("#stage").screenshot()).toString("base64"));
  }
  const poster = await played("", 1200, 630);
  await poster.evaluate(drawPreview, boards);
  await poster.screenshot({ path: `www/public/previews/${name}.jpg`, quality: 70 });
}

await browser.close();
await site.close();
