// Playwright drives only its own build of WebKit, so WebDriver drives the installed WebKitGTK.
import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { POLICY, host } from "./support/server.js";

test.skip(process.platform !== "linux", "WebKitGTK's driver runs only on Linux.");

/** Runs `use` with a browser of its own, which starts with nothing stored. */
async function withWebKit(use) {
  const port = await findFreePort("127.0.0.1");
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    // Given no binary, the driver starts the MiniBrowser that was built with it.
    const driver = await new Builder().disableEnvironmentOverrides().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    try {
      return await use(new Tab(driver));
    } finally {
      await driver.quit();
    }
  } finally {
    process.kill(-server.pid);
    await once(server, "exit");
  }
}

class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), 30_000);
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async open(url) {
    await this.driver.get(url);
    await this.find("#board[data-turn]");
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.find("#board[data-turn]");
  }

  async play(cells) {
    for (const cell of cells.split(" ")) {
      const button = await this.find(`[data-cell="${cell}"]`);
      await this.run((button) => button.scrollIntoView({ block: "center" }), button);
      await button.click();
    }
  }

  /** Settings and buttons may sit in a closed panel, so these two use them by script. */
  set(id, value) {
    const choose = (id, value) => Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("change", { bubbles: true }));
    return this.run(choose, id, value);
  }

  press(id) {
    return this.run((id) => document.getElementById(id).click(), id);
  }

  state() {
    return this.run(() => ({
      marks: [...document.querySelectorAll("#board [data-cell]")].map((cell) => cell.dataset.mark || ".").join(""),
      score: ["score-1", "score-draws", "score-2"].map((id) => document.getElementById(id).textContent).join(" "),
      error: document.getElementById("error").textContent,
    }));
  }
}

test("WebKit plays a match, keeps it over a reload, sends it by link, and plays offline", async () => {
  test.slow();
  const site = await host({ at: "/ttt/", headers: { "Content-Security-Policy": POLICY } });
  const secondRound = { marks: "o...x....", score: "1 0 0", error: "" };
  await withWebKit(async (tab) => {
    await tab.open(site.url);
    await expect.poll(() => tab.run(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
    const firstVisit = site.requests.slice(0, site.requests.indexOf("/ttt/service-worker.js"));
    expect(firstVisit.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);

    for (const [id, value] of Object.entries({ opponent: "human", start: "one", next: "same" })) await tab.set(id, value);
    await tab.play("1 4 2 5 3");
    await tab.find("#board[data-result=x]");
    await tab.press("rematch");
    await tab.play("5 1");
    await tab.reload();
    expect(await tab.state()).toEqual(secondRound);

    await tab.press("share");
    const link = await tab.run(() => document.getElementById("share-link").value);
    await withWebKit(async (friend) => {
      await friend.open(link);
      expect(await friend.state()).toEqual(secondRound);
    });

    await site.close();
    await tab.reload();
    expect(await tab.run(() => window.wasmBindings.think("classic", "1 5 2", { level: "perfect" }))).toMatchObject({ move: "3" });
    await tab.set("opponent", "perfect");
    await tab.play("1");
    await tab.find("[data-cell='5'][data-mark=o]");
  }).finally(site.close);
});
