// Several friends over several evenings, through the real relay on loopback.
import { expect, isLive, play, shows, test } from "./support/live.js";

const DAY_MS = 86_400_000;

const row = (game, name) => game.$("#friends > button").filter({ hasText: name });

async function invite(host) {
  await host.press("invite");
  return host.$("#share-link").inputValue();
}

async function join(game, invitation, name) {
  await game.open({}, invitation);
  await game.$("#join-name").fill(name);
  await game.press("join");
}

async function goTo(game, name) {
  await game.press("tab-friend");
  await game.tap(row(game, name));
}

test("two friends have a room each, on one stream, and the one who waits is in view", async ({ pair, person }) => {
  const { host, guest } = await pair();
  await play([host, guest], "1 4 2 5 3");
  await host.press("rematch");
  const kim = await person();
  await join(kim, await invite(host), "Kim");
  await isLive(kim, "connected");
  await isLive(guest, "away");
  expect([await kim.score(), await kim.board.getAttribute("data-seat")]).toEqual(["0 0 0", "o"]);
  await play([host], "5");
  await host.press("lesson-next");
  await play([guest], "9");
  await expect(host.$("#friends-waiting")).toHaveText("1");
  await expect(host.page).toHaveTitle(/Your turn/);
  await host.reload();
  await host.press("tab-friend");
  await expect(host.$("#friends > button")).toHaveText([/Noughtingham.*Your move.*1\s:\s0/s, /Kim.*Their move.*0\s:\s0/s]);
  await host.tap(row(host, "Noughtingham"));
  await play([host], "1");
  await shows(guest, "9 1");
  await expect(host.$("#friends-waiting")).toBeEmpty();
  const streams = host.requests.filter((request) => /json\?since/.test(request.url()));
  expect(streams.at(-1).url().match(/ttt-/g)).toHaveLength(2);
});

test("crossed invitations end in one room, and inviting again keeps one entry and one total", async ({ person }) => {
  const [ann, bob] = [await person(undefined, { "name-1": "Ann" }), await person(undefined, { "name-1": "Bob" })];
  const meet = async () => {
    await expect(async () => {
      const seats = await Promise.all([ann, bob].map((game) => game.$("#board[data-live=connected]").getAttribute("data-seat", { timeout: 500 })));
      expect(seats.sort()).toEqual(["o", "x"]);
    }).toPass();
    return (await ann.board.getAttribute("data-seat")) === "x" ? [ann, bob] : [bob, ann];
  };
  const [anns, bobs] = [await invite(ann), await invite(bob)];
  await Promise.all([join(ann, bobs, "Ann"), join(bob, anns, "Bob")]);
  await ann.page.waitForTimeout(3000);
  const [first, second] = await meet();
  await play([first, second], "1 4 2 5 3");
  await join(second, await invite(first), await second.$("#name-2").inputValue());
  await expect(second.$("#tally")).toHaveText(/1:0/);
  await play(await meet(), "1 4 2 5 3");
  for (const [game, total] of [[first, /2\s:\s0/], [second, /0\s:\s2/]]) {
    await game.press("tab-friend");
    await expect(game.$("#friends > button")).toHaveText([total]);
  }
});

test("a cancelled invitation says so", async ({ pair, person }) => {
  const { host } = await pair();
  const invitation = await invite(host);
  await host.press("leave");
  const late = await person();
  await join(late, invitation, "Late");
  await expect(late.status).toContainText("Invitation cancelled");
});

test("a month later nothing is contacted until one press opens the room, and a link brings the friend", async ({ pair, server }) => {
  const { host, guest } = await pair();
  await play([host, guest], "5 1");
  await shows(host, "5 1");
  for (const game of [host, guest]) {
    await game.set({ opponent: "easy" });
    await game.page.goto("about:blank");
    await game.page.clock.setSystemTime(Date.now() + 30 * DAY_MS);
  }
  await server.restart({ forget: true });
  for (const game of [host, guest]) {
    game.requests.length = 0;
    await game.open();
  }
  await host.page.waitForTimeout(1000);
  expect([...host.requests, ...guest.requests]).toEqual([]);
  await goTo(host, "Noughtingham");
  await play([host], "9");
  await expect(host.$("#connection")).toContainText("Send a link too");
  await guest.open({}, await host.link());
  await play([guest], "3");
  await shows(host, "5 1 9 3");
  await isLive(host, "connected");
});
