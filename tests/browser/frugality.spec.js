// What a page asks of the relay, and what it does when it is refused.
import { Game } from "./support/game.js";
import { expect, isLive, play, posts, setHidden, shows, test } from "./support/live.js";
import { burstOf } from "./support/relay.js";

const polls = (game) => game.requests.filter((request) => request.url().includes("poll=1"));

/** Waits for the one poll that follows each new stream. */
const isIdle = (game, streams = 1) => expect.poll(() => polls(game).length).toBe(streams);

test.describe("with a keep-alive every five seconds", () => {
  test.use({ limits: { "keepalive-interval": "5s" } });

  test("an idle page, and one whose tab is switched often, asks for nothing", async ({ pair }) => {
    const { host, guest } = await pair();
    await Promise.all([isIdle(host), isIdle(guest)]);
    const before = host.requests.length + guest.requests.length;
    for (let times = 0; times < 20; times += 1) for (const hidden of [true, false]) await setHidden(guest, hidden);
    await host.page.waitForTimeout(6000);
    expect(host.requests.length + guest.requests.length).toBe(before);
  });
});

test("a return after a long while costs no message, no backlog and no word of trouble", async ({ person }) => {
  const host = await person();
  await host.page.clock.install();
  // Safari rejects an aborted request with an error of its own, whatever the reason.
  await host.page.evaluate(() => {
    const { abort } = AbortController.prototype;
    AbortController.prototype.abort = function () {
      abort.call(this);
    };
    window.states = new Set();
    const board = document.getElementById("board");
    new MutationObserver(() => window.states.add(board.dataset.live)).observe(board, { attributeFilter: ["data-live"] });
  });
  await host.press("invite");
  await isIdle(host);
  const before = posts(host).length;
  await setHidden(host, true);
  await host.page.clock.fastForward(30_000);
  await setHidden(host, false);
  await isIdle(host, 2);
  expect(host.requests.at(-2).url()).toMatch(/since=\d{10}$/);
  expect([posts(host).length, await host.page.evaluate(() => [...window.states])]).toEqual([before, ["waiting"]]);
});

test("one tab listens for a browser, however many are open, and another takes over", async ({ pair, server }) => {
  const { host, guest } = await pair();
  const streams = new Set();
  const tabs = [guest];
  const isStream = (request) => request.url().startsWith(server.url) && /json\?since/.test(request.url());
  guest.requests.filter(isStream).forEach((request) => streams.add(request));
  guest.context.on("request", (request) => isStream(request) && streams.add(request));
  guest.context.on("requestfailed", (request) => streams.delete(request));
  while (tabs.length < 8) tabs.push(await new Game(await guest.context.newPage(), guest.url).open());
  await play([host, tabs[3]], "1 4 2");
  for (const tab of tabs) await shows(tab, "1 4 2");
  await expect.poll(() => streams.size).toBe(1);
  await tabs[3].page.close();
  await play([guest, host], "5 3");
  await shows(tabs[7], "1 4 2 5 3");
  await isLive(host, "connected");
});

test("a move that the relay has not yet written to its cache reaches a page that connects just then", async ({ pair }) => {
  const { host, guest } = await pair();
  await guest.page.goto("about:blank");
  await isLive(host, "away");
  const sent = host.page.waitForResponse((response) => response.request().method() === "POST");
  await host.click("5");
  await sent;
  // So that no answer can bring the move.
  await host.context.setOffline(true);
  await guest.open();
  await expect.poll(() => guest.moves()).toBe("5");
});

test.describe("with a quota of requests", () => {
  test.use({ limits: burstOf(14) });

  test("status 429 is reported and waited out", async ({ pair, server }) => {
    const { host, guest } = await pair();
    await expect.poll(async () => (await fetch(`${server.url}/other`, { method: "POST" })).status, { intervals: [1] }).toBe(429);
    await host.click("5");
    await expect(host.$("#connection")).toContainText("quota");
    await shows(guest, "5");
    await isLive(host, "connected");
  });
});

test.describe("with a quota for the day", () => {
  test.use({ limits: { "visitor-message-daily-limit": 12 } });

  test("the page says so, promises no time, and goes on by itself once the relay takes messages again", async ({ pair, server }) => {
    const { host, guest } = await pair();
    await expect.poll(async () => (await fetch(`${server.url}/other`, { method: "POST" })).status, { intervals: [1] }).toBe(429);
    const before = posts(host).length;
    await host.click("5");
    await expect(host.$("#connection")).toContainText("every few minutes");
    await host.page.waitForTimeout(3000);
    expect(posts(host).length - before).toBe(1);
    // A restart begins a new day.
    await server.restart();
    await shows(guest, "5");
  });
});

test("a refusal that says when to try again is followed", async ({ pair, server }) => {
  const { host, guest } = await pair();
  const headers = { "Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After", "Retry-After": "9" };
  const times = [];
  await host.context.route(new RegExp(`^${server.url}/[^/]+$`), (route) =>
    times.push(Date.now()) === 1 ? route.fulfill({ status: 429, headers, json: { code: 42908 } }) : route.continue(),
  );
  await host.click("5");
  await shows(guest, "5");
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(9000);
});
