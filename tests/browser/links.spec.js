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
  expect(new URL(copied).hash.length).toBeLessThan(120);
});

test("the share sheet gets the link and whose move it is, and only one that refuses leaves the clipboard", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.copies = [];
    navigator.clipboard.writeText = async (text) => window.copies.push(text);
    navigator.share = async (data) => {
      window.shared = data;
      if (window.failure) throw new DOMException("", window.failure);
    };
  });
  await game.open(TWO);
  for (const [cell, failure, next] of [["5", null, 2], ["1", "AbortError", 1], ["9", "NotAllowedError", 2]]) {
    await page.evaluate((failure) => (window.failure = failure), failure);
    await game.click(cell);
    const url = await game.link();
    const isCopied = failure === "NotAllowedError";
    expect(await page.evaluate(() => [window.shared, window.copies])).toEqual([
      { text: expect.stringMatching(`${cell}.*Player ${next}.* ${url}$`) },
      isCopied ? [url] : [],
    ]);
    expect((await game.advice.textContent()).includes("Copied")).toBe(isCopied);
    await expect(game.$("#share-link")).toBeVisible();
    await expect(game.error).toBeEmpty();
  }
});

test("a name that is being typed is kept when a link opens", async ({ game, page, friend }) => {
  await friend.open(TWO);
  await friend.click("5");
  const link = await friend.link();
  await game.open(TWO);
  await game.click("1");
  await game.$("#name-1").fill("Ada");
  await page.goto(link);
  await expect.poll(() => game.moves()).toBe("5");
  await game.press("previous-match");
  await expect(game.$("#name-1")).toHaveValue("Ada");
});

test("a fragment that is no link of ours is ignored, also in a puzzle", async ({ game, page }) => {
  await game.open(TWO, `${game.url}#_=_`);
  await expect(game.error).toBeEmpty();
  await game.click("5");
  await game.press("puzzle-daily");
  await expect(game.board).toHaveAttribute("data-puzzle", "open");
  await page.goto(`${game.url}#top`);
  await expect(game.error).toBeEmpty();
  await game.press("puzzle-exit");
  expect(await game.moves()).toBe("5");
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
  for (const mangled of [`${link}).`, `${link.replace("#", "?utm_source=chat#")}&fbclid=1`, link.replace(/#.*/, (fragment) => fragment.toUpperCase())]) {
    await friend.open({}, mangled);
    await expect.poll(() => friend.moves()).toBe("1 2 5 9 8 4 5-6");
    await expect(friend.$("#name-2")).toHaveValue("Ünal & Co.");
    await friend.set({ game: "classic" });
  }
  // The first move is the sender's, which takes a second press.
  await friend.click("5 5");
  for (const [broken, cause] of [
    [link.slice(0, -12), "cut short"],
    [link.replace(/(#.{12})./, "$1z"), "altered"],
    [link + "1".repeat(100_000), "100 kB"],
  ]) {
    await friend.page.goto(broken);
    await expect(friend.error).toContainText(cause);
    expect(await friend.moves()).toBe("5");
  }
});
