import { X_WINS } from "./support/game.js";
import { TWO, expect, test } from "./support/test.js";

for (const [id, moves] of Object.entries(X_WINS)) {
  test(`${id}: two people play a match by clicks and by typing`, async ({ game }) => {
    await game.open({ ...TWO, game: id, "name-1": "Cross", next: "same" });
    await game.play(moves);
    await expect(game.status).toContainText("Cross wins!");
    await expect(game.board).toHaveAttribute("data-result", "x");
    expect(await game.cells("[data-winning]")).toHaveLength(3);
    const finished = await game.marks();
    await game.click("123456789");
    expect([await game.marks(), await game.score()]).toEqual([finished, "1 0 0"]);

    await game.press("rematch");
    for (const move of moves.split(" ")) await game.type(move.replace("-", " to "));
    expect([await game.marks(), await game.score(), await game.moves()]).toEqual([finished, "2 0 0", moves]);
  });

  test(`${id}: a match against each level`, async ({ game }) => {
    await game.open({ game: id, start: "one", next: "same", pace: "instant" });
    const variant = id === "kit-kat-toe" ? "kit-kat-toe-three" : id;
    for (const opponent of ["easy", "machine", "hard", "perfect"]) {
      await game.set({ opponent });
      await game.playOut(variant, "worst", opponent === "hard" ? (move) => game.type(move) : undefined);
      expect((await game.score()).split(" ").sort()).toEqual(["0", "0", "1"]);
    }
    await expect(game.status).toContainText("Perfect wins!");
  });
}

test("the first click plays, nobody moves for the computer, and the Machine gives its reason", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(game.status).toContainText("Your turn");
  await game.click("5 1");
  await expect(game.error).toContainText("Not your turn");
  await page.clock.runFor(400);
  expect(await game.marks()).toBe("....x....");
  await page.clock.runFor(200);
  expect((await game.marks()).replaceAll(".", "")).toHaveLength(2);
  await expect(game.status).toContainText(/Machine played \d\..*(Attack|Defence)/);
});

test("a pending reply dies with its round", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const endIt of [() => game.$("#rematch").dispatchEvent("click"), () => game.set({ opponent: "easy" })]) {
    await game.click("5");
    await endIt();
    await page.clock.runFor(2000);
    expect(await game.marks()).toBe(".........");
  }
});

test("a win on the last cell is a win, and a full board without one is a draw", async ({ game }) => {
  await game.open(TWO);
  await game.click("123456879");
  await expect(game.board).toHaveAttribute("data-result", "x");
  await game.press("rematch");
  await expect(game.board).toHaveAttribute("data-turn", "o");
  await game.click("159287364");
  await expect(game.status).toContainText("draw");
  expect(await game.score()).toBe("1 1 0");
});

test("each refusal names its cause and asks the same player again", async ({ game }) => {
  await game.open({ ...TWO, game: "kit-kat-toe", placement: "three" });
  const refused = async (cases) => {
    for (const [text, cause] of Object.entries(cases)) {
      await game.type(text);
      await expect(game.error).toContainText(cause);
      await expect(game.board).toHaveAttribute("data-turn", "x");
    }
  };
  await refused({ x: "not a cell number", "1 5 0": "outside 1 to 9", "1 5": "three cells", 115: "twice", 123: "a line" });
  await game.type("９，５，１");
  await expect(game.status).toContainText("diagonal does not count");
  await expect(game.error).toBeEmpty();
  await expect(game.$("#move")).toHaveValue("");
  await game.type("2 4 7");
  await refused({ "2 3": "not your piece", "5 3": "not next to", "5 2": "taken" });
});

test("Kit-Kat-Toe: the toss, three in one go, targets and a skip", async ({ game }) => {
  await game.open({ opponent: "human", game: "kit-kat-toe", placement: "three" });
  await expect(game.status).toContainText("won the toss");
  await game.click("123");
  expect([await game.cells("[data-chosen]"), await game.marks()]).toEqual(["12", "........."]);
  await expect(game.status).toContainText("2 of 3");
  await game.set({ start: "one", placement: "auto" });
  await game.click("132547");
  await expect(game.status).toContainText("Player 1 cannot slide and is skipped");
  await game.click("5");
  expect(await game.cells("[data-target]")).toBe("68");
});

test("names are required, trimmed and only ever text", async ({ game }) => {
  const name = "<img src=x onerror=alert(1)>";
  await game.open({ ...TWO, "name-1": `  ${name} ` });
  await expect(game.status).toContainText(name);
  await game.set({ "name-1": "   " });
  await expect(game.error).toContainText("blank");
  await expect(game.$("#name-1")).toHaveValue(name);
  await expect(game.$("img")).toHaveCount(0);
});

test("a name being typed survives the computer's move", async ({ game }) => {
  await game.open();
  await game.click("5");
  await game.$("#name-1").fill("Half");
  await game.settled();
  await expect(game.$("#name-1")).toHaveValue("Half");
});

test("resigning and agreeing a draw", async ({ game }) => {
  await game.open(TWO);
  await game.press("offer-draw");
  await game.press("decline-draw");
  await expect(game.status).toContainText("declined");
  await game.press("offer-draw");
  await game.press("accept-draw");
  await game.press("rematch");
  await game.press("resign");
  expect(await game.score()).toBe("1 1 0");
  await game.press("new-match");
  expect(await game.score()).toBe("0 0 0");
});

test("the exports answer, throw with a cause, and leave the match alone", async ({ game, page }) => {
  await game.open();
  const call = (name, ...args) =>
    page.evaluate(
      ([name, args]) => {
        try {
          return window.wasmBindings[name](...args);
        } catch (error) {
          return error instanceof Error && `throws ${error.message}`;
        }
      },
      [name, args],
    );
  expect(await call("analyse", "chess", "")).toMatch(/^throws Unknown game "chess"/);
  expect(await call("analyse", "classic", "5 5")).toMatch(/^throws Move 2.*taken/);
  expect(await call("analyse", "classic", 5)).toMatch(/^throws .*string/);
  expect(await call("choose", "classic", "", "human")).toMatch(/^throws Unknown level/);
  expect(await call("choose", "classic", X_WINS.classic, "easy")).toMatch(/^throws .*over/);
  expect(await call("choose", "classic", "1 5 2", "machine")).toBe("3");
  expect(await call("analyse", "classic", X_WINS.classic)).toEqual({ over: true, outcome: "loss", plies: 0, moves: [] });
  const analysis = await call("analyse", "vanishing", "");
  expect(analysis).toMatchObject({ over: false, outcome: "win", plies: 13 });
  expect(analysis.moves).toContainEqual({ move: "1", outcome: "draw", plies: null });
  expect(await game.marks()).toBe(".........");
});
