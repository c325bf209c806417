import { TWO, expect, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("two people far apart play a round by message", async ({ game, friend, page }) => {
  await game.open({ ...TWO, "name-1": "Cross" });
  await friend.open();
  let [sender, receiver] = [game, friend];
  for (const cell of "14253") {
    await sender.click(cell);
    await expect(sender.$("#share")).toHaveText("Send your move");
    await receiver.page.goto(await sender.link());
    await expect(receiver.status).toContainText(`played ${cell}`);
    [sender, receiver] = [receiver, sender];
  }
  expect([await game.score(), await friend.score()]).toEqual(["1 0 0", "1 0 0"]);
  await expect(friend.status).toContainText("Cross wins!");
  await expect(game.advice).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await game.$("#share-link").inputValue());
  expect(new URL(copied).hash.length).toBeLessThan(70);
});

test("the share sheet gets the link and whose move it is", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await game.open(TWO);
  await game.click("5");
  const url = await game.link();
  expect(await page.evaluate(() => window.shared)).toEqual({ url, text: "Last move: X on 5. It is Player 2’s move." });
});

test("a reload after a further move does not fall back, and an older link loses no move", async ({ game, friend }) => {
  await game.open(TWO);
  await game.click("5");
  const link = await game.link();
  await friend.open({}, link);
  await friend.click("1");
  await friend.reload();
  expect(await friend.marks()).toBe("o...x....");
  await friend.page.goto(link);
  await expect.poll(() => friend.marks()).toBe("....x....");
  expect(await friend.moves()).toBe("5 1");
});

test("a link survives chat programs, and a broken one is refused", async ({ game, friend }) => {
  await game.open({ ...TWO, game: "morris", "name-2": "Ünal & Co." });
  await game.play("1 2 5 9 8 4 5-6");
  const link = await game.link();
  for (const mangled of [`${link}).`, `${link.replace("#", "?utm_source=chat#")}&fbclid=1`, link.replaceAll("_", "%5F")]) {
    await friend.open({}, mangled);
    await expect.poll(() => friend.moves()).toBe("1 2 5 9 8 4 5-6");
    await expect(friend.$("#name-2")).toHaveValue("Ünal & Co.");
    await friend.set({ game: "classic" });
  }
  await friend.click("5");
  for (const [broken, cause] of [
    [link.slice(0, -12), "cut short"],
    [link.replace("5-6", "5-3"), "altered"],
    [link + "1".repeat(100_000), "100 kB"],
  ]) {
    await friend.page.goto(broken);
    await expect(friend.error).toContainText(cause);
    expect(await friend.moves()).toBe("5");
  }
});
