// A live match through the real relay, on loopback.
import { audit } from "./support/audit.js";
import { Game } from "./support/game.js";
import { expect, isLive, play, posts, shows, test } from "./support/live.js";

test("a whole match from one link, of which the relay learns nothing", async ({ pair }) => {
  const { host, guest, invitation } = await pair({ length: "2" });
  await expect(host.board).toHaveAttribute("data-seat", "x");
  await expect(guest.board).toHaveAttribute("data-seat", "o");
  await expect(host.page).toHaveTitle(/Your turn/);
  await guest.click("5");
  await expect(guest.error).toContainText("Not your turn");
  const before = posts(host, guest).length;
  await play([host, guest], "1 4 2 5 3");
  await expect(guest.$("#stage")).toHaveAttribute("data-mood", "loss");
  expect(posts(host, guest).length - before).toBe(5);
  await guest.$("#rematch").dblclick();
  await play([guest, host], "9 1 8 2 4 3");
  for (const game of [host, guest]) await expect(game.board).toHaveAttribute("data-match", "x");

  const key = invitation.split("#")[1].split(".")[2];
  const sent = [host, guest].flatMap((game) => game.requests).map((request) => request.url() + atob(request.postData() ?? ""));
  expect([key.length, sent.filter((text) => text.includes(key) || /rossworthy|oughtingham|classic/.test(text))]).toEqual([32, []]);
  expect(guest.page.url()).not.toContain(key);
});

test("a reload keeps the seat, and a second tab plays along", async ({ pair }) => {
  const { host, guest } = await pair({ game: "ultimate" });
  await play([host, guest], "55 51");
  await guest.reload();
  const second = await new Game(await guest.context.newPage(), guest.url).open();
  await play([host, second], "15 59");
  for (const game of [host, guest, second]) await shows(game, "55 51 15 59");
  await expect(guest.board).toHaveAttribute("data-seat", "o");
});

test("a cut connection is reported, offers play by message, and heals by itself", async ({ pair }) => {
  const { host, guest } = await pair();
  await play([host, guest], "1");
  await shows(guest, "1");
  await guest.context.setOffline(true);
  await guest.click("4");
  await isLive(guest, "offline");
  await expect(guest.$("#actions #share")).toBeVisible();
  await guest.context.setOffline(false);
  await shows(host, "1 4");
  await isLive(guest, "connected");
});

test("a relay that restarts and forgets everything loses no move", async ({ pair, server }) => {
  const { host, guest } = await pair();
  await play([host, guest], "1 4");
  await shows(host, "1 4");
  await server.stop();
  await isLive(host, "offline");
  await host.click("2");
  await server.restart({ forget: true });
  await shows(guest, "1 4 2");
  await play([guest, host], "5 3");
  await expect(guest.$("#score-1")).toHaveText("1");
});

test("a message that the relay takes and then loses is sent again", async ({ pair, server }) => {
  const { host, guest } = await pair();
  const swallow = (route) => route.fulfill({ status: 200, headers: { "Access-Control-Allow-Origin": "*" }, body: "{}" });
  await host.context.route(new RegExp(`^${server.url}/[^/]+$`), swallow, { times: 1 });
  const before = posts(host).length;
  await host.click("5");
  await shows(guest, "5");
  expect(posts(host).length - before).toBe(2);
});

test("a third visitor watches, takes the seat that the guest moves, and hears the host leave", async ({ pair, person }) => {
  const { host, guest, invitation } = await pair();
  await play([host, guest], "1 4 2");
  const third = await person(invitation);
  await third.$("#join").click();
  await expect(third.board).toHaveAttribute("data-seat", "watching");
  await shows(third, "1 4 2");
  await guest.press("move-seat");
  await third.open({}, await guest.$("#share-link").inputValue());
  await third.press("join");
  await expect(guest.board).toHaveAttribute("data-seat", "watching");
  await play([third, host], "5");
  await shows(guest, "1 4 2 5");
  await host.press("leave");
  await expect(third.status).toContainText("has left");
  await expect(third.board).not.toHaveAttribute("data-live");
  await shows(third, "1 4 2 5");
});

test("a site without a relay offers play by message, and refuses an invitation", async ({ pair, game }) => {
  const { invitation } = await pair();
  await game.open({}, game.url + new URL(invitation).hash);
  await expect(game.error).toContainText("no relay");
  await game.press("tab-friend");
  await expect(game.$("#invite")).toBeHidden();
  await expect(game.$("#share")).toBeVisible();
});

test("axe finds nothing in either card, a live round or its end", async ({ pair, person }) => {
  const { host, guest, invitation } = await pair();
  const visitor = await person(invitation);
  const faults = async (game) => {
    await game.page.emulateMedia({ reducedMotion: "reduce" });
    return audit(game.page);
  };
  expect([await faults(visitor), await faults(host), await faults(guest)]).toEqual([[], [], []]);
  await play([host, guest], "1 4 2 5 3");
  await shows(guest, "1 4 2 5 3");
  await host.press("show-invitation");
  await guest.press("tab-friend");
  expect([await faults(guest), await faults(host)]).toEqual([[], []]);
});
