// How a site comes to name a relay, and the relay that the tests use.
import { spawnSync } from "node:child_process";
import { burstOf, hostWithRelay, relay } from "./support/relay.js";
import { expect, test } from "./support/test.js";

test("a site names no relay by default", async ({ game }) => {
  await game.open();
  await expect(game.$("meta[name=relay]")).toHaveAttribute("content", "");
});

test("the build refuses a RELAY that is no plain address", () => {
  for (const RELAY of ["relay.example.com", "ftp://example.com", 'https://example.com/"><b>', "https://a:b@example.com", "https://example.com/?a&b"]) {
    const build = spawnSync("scripts/build", { env: { ...process.env, RELAY }, encoding: "utf8" });
    expect(build).toMatchObject({ status: 1, stderr: expect.stringContaining("RELAY must be") });
  }
});

test("a page reaches the relay that it names, whose backlog outlasts a restart unless it is forgotten", async ({ game, page }) => {
  const server = await relay();
  const site = await hostWithRelay(server.url);
  const ask = (path, options) =>
    page.evaluate(async ([path, options]) => (await fetch(document.querySelector("meta[name=relay]").content + path, options)).text(), [path, options]);
  try {
    await game.open({}, site.url);
    await ask("/topic", { method: "POST", body: "hello" });
    await expect.poll(() => ask("/topic/raw?poll=1")).toBe("hello\n");
    await server.restart();
    expect(await ask("/topic/raw?poll=1")).toBe("hello\n");
    await server.restart({ forget: true });
    expect(await ask("/topic/raw?poll=1")).toBe("");
  } finally {
    await Promise.all([site.close(), server.close()]);
  }
});

test("a relay with a limit answers status 429", async () => {
  const server = await relay({ limits: burstOf(2) });
  const post = async () => (await fetch(`${server.url}/topic`, { method: "POST", body: "hello" })).status;
  try {
    expect([await post(), await post(), await post()]).toEqual([200, 200, 429]);
  } finally {
    await server.close();
  }
});
