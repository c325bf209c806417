// An evening in one room, through the real relay on loopback.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, isLive, play, setHidden, shows, test } from "./support/live.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function scan(game) {
  const { data, width, height } = PNG.sync.read(await game.$("#invite-code").screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("the host's card shows a code that scans as the invitation, which the guest can turn down", async ({ person }) => {
  const host = await person(undefined, { theme: "dark", game: "ultimate" }, PHONE);
  await host.press("invite");
  await host.$("#join-name").fill("Zoë");
  await host.$("#join-name").press("Enter");
  await host.reload();
  await expect.poll(() => scan(host)).toBe(await host.$("#share-link").inputValue());
  for (const id of ["leave", "invite-copy", "invite-share"]) await expect(host.$(`#${id}`)).toBeInViewport();

  const guest = await person(await scan(host), {}, PHONE);
  await expect(guest.status).toContainText(/Ultimate.*Zoë invites you/);
  await guest.press("decline");
  await guest.press("tab-friend");
  await guest.reload();
  await expect(guest.$("#invite")).toBeVisible();
  expect(guest.requests).toEqual([]);
});

test("the game changes for both between rounds, and says why it cannot in mid-round", async ({ pair }) => {
  const { host, guest } = await pair();
  await play([host, guest], "1");
  await expect(guest.$("#game")).toBeDisabled();
  await guest.$("#game").click({ force: true });
  await expect(guest.error).toContainText("once this round is over");
  await play([guest, host], "4 2 5 3");
  await guest.set({ game: "morris" });
  await expect(host.$("#game")).toHaveValue("morris");
  await expect(host.status).toContainText("Noughtingham started a new match of Morris");
  for (const game of [host, guest]) await expect(game.$("#tally")).toHaveText(/1:0/);
});

test("Play again and New match, pressed at once over a slow relay, come to one match", async ({ pair, server }) => {
  const { host, guest } = await pair();
  await play([host, guest], "1 4 2 5 3");
  await shows(guest, "1 4 2 5 3");
  const slowly = (route) => setTimeout(() => route.continue(), 500);
  for (const game of [host, guest]) await game.context.route(new RegExp(`^${server.url}/[^/]+$`), slowly);
  const press = (game, id) => game.page.evaluate((id) => document.getElementById(id).click(), id);
  await Promise.all([press(host, "rematch"), press(guest, "new-match")]);
  await expect(host.$("#score-1")).toHaveText("0");
  await play([host, guest], "5 1");
  await shows(host, "5 1");
});

test("a friend who steps out, hides the page or closes it is away, and comes back", async ({ pair }) => {
  const { host, guest } = await pair();
  await play([host, guest], "5");
  await guest.set({ opponent: "easy" });
  await isLive(host, "away");
  await guest.press("rejoin");
  await isLive(host, "connected");
  await setHidden(guest, true);
  await isLive(host, "away");
  await setHidden(guest, false);
  await isLive(host, "connected");
  await guest.page.goto("about:blank");
  await isLive(host, "away");
  await guest.open();
  await isLive(host, "connected");
  await shows(guest, "5");
});

test("a page that is slow to leave stands by its farewell, and one that stays after all comes back", async ({ pair }) => {
  const { host, guest } = await pair();
  await play([host, guest], "5 1");
  await shows(host, "5 1");
  await guest.page.clock.install();
  await guest.page.clock.pauseAt(Date.now() + 1000);
  await guest.page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await isLive(host, "away");
  await host.click("9");
  await host.page.waitForTimeout(1000);
  expect(await host.board.getAttribute("data-live")).toBe("away");
  await guest.page.clock.resume();
  await isLive(host, "connected");
  await shows(guest, "5 1 9");
});

test("a reaction reaches the other board for a few seconds", async ({ pair }) => {
  const { host, guest } = await pair();
  await guest.$("#reactions [data-reaction=wow]").click();
  await expect(host.board).toHaveAttribute("data-reaction", "wow");
  await expect(host.$("#reaction")).toHaveText("Noughtingham: “Wow!”");
  await expect(host.board).not.toHaveAttribute("data-reaction");
  await guest.$("#reactions [data-reaction=oops]").click();
  await expect(host.board).toHaveAttribute("data-reaction", "oops");
});

test("a guest whose relay is down has a way on, and joins when it is back", async ({ person, server }) => {
  const host = await person();
  await host.press("invite");
  const guest = await person(await host.$("#share-link").inputValue());
  await server.stop();
  await guest.press("join");
  await expect(guest.$("#actions > #play-by-message")).toBeVisible();
  await server.restart({ forget: true });
  await isLive(guest, "connected");
});
