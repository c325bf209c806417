// A press does only what the player meant. These use real pointer and key events.
import { TWO, expect, test } from "./support/test.js";

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps one place so often, 150 ms apart by the events' own clock, however slow the machine is. */
async function tapQuickly(page, point, times = 2) {
  const [input, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (let tap = 0; tap < times; tap += 1) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await input.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp: start + tap * 0.15 });
    }
  }
}

async function hold(page, key) {
  for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("a double tap on Play again, on More's buttons or on the menu acts once", async ({ game, page }) => {
    await game.open(TWO);
    await game.play("1 4 2 5 3");
    await tapQuickly(page, await middleOf(game.$("#rematch")));
    expect([await game.moves(), await game.score(), await game.cells("[data-hint]")]).toEqual(["", "1 0 0", ""]);
    await game.use("new-match", async (button) => tapQuickly(page, await middleOf(button)));
    expect([await game.moves(), await game.score(), await game.cells("[data-hint]")]).toEqual(["", "0 0 0", ""]);
    await tapQuickly(page, await middleOf(game.$("#menu-button")));
    await expect(game.$("#menu")).toBeVisible();
  });

  test("a double tap on a game's card plays no cell", async ({ game, page }) => {
    await game.open(TWO);
    await game.press("tab-games");
    await tapQuickly(page, await middleOf(game.$("[data-play=vanishing]")));
    await expect(game.$("#game")).toHaveValue("vanishing");
    expect(await game.moves()).toBe("");
  });

  test("Undo stays under the finger", async ({ game, page }) => {
    await game.open(TWO);
    await game.play("1 4 2 5 9");
    const { x, y, width, height } = await game.$("#undo").boundingBox();
    await tapQuickly(page, { x: x + width - 6, y: y + height / 2 }, 4);
    expect(await game.marks()).toBe("x........");
  });

  test("a typed move and its refusal stay in view above a keyboard", async ({ game, page }) => {
    await game.open(TWO);
    await (await page.context().newCDPSession(page)).send("Emulation.setTouchEmulationEnabled", { enabled: true });
    await game.press("type-move");
    await expect(game.$("#move")).toBeFocused();
    await page.setViewportSize({ width: 390, height: 380 });
    for (const key of ["5", "Enter", "5", "Enter"]) await page.keyboard.press(key);
    await expect(game.error).toContainText("taken");
    for (const part of [game.$("#move"), game.error, game.status]) await expect(part).toBeInViewport({ ratio: 0.9 });
    await expect(game.$("#move")).toHaveAttribute("inputmode", "numeric");
  });
});

test("a held key acts once", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("1 4 2 5 3");
  await game.$("#rematch").focus();
  await hold(page, "Enter");
  await expect(game.$("[data-cell]:focus")).toHaveCount(1);
  expect([await game.moves(), await game.score()]).toEqual(["", "1 0 0"]);
  await hold(page, "5");
  await expect(game.error).toBeEmpty();
  await game.$("#move").fill("1");
  await hold(page, "Enter");
  await expect(game.error).toBeEmpty();
  expect(await game.moves()).toBe("5 1");
});

test("a click on the board, or Ctrl+Z, only closes the menu or More", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("5");
  const cell = await middleOf(game.cell(1));
  for (const opener of ["menu-button", "more-button"]) {
    for (const close of [() => page.mouse.click(cell.x, cell.y), () => page.keyboard.press("Control+z")]) {
      await game.tap(game.$(`#${opener}`));
      await expect(game.$(":popover-open")).toBeVisible();
      await close();
      await expect(game.$(":popover-open")).toHaveCount(0);
      expect(await game.marks()).toBe("....x....");
    }
  }
});

test("Ctrl+Z in a text box undoes the typing, and on another screen nothing", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("5");
  for (const [id, before] of [["move", ""], ["name-1", "Player 1"]]) {
    await game.$(`#${id}`).click();
    await page.keyboard.type("7");
    await page.keyboard.press("Control+z");
    await expect(game.$(`#${id}`)).toHaveValue(before);
  }
  await game.press("tab-games");
  await page.keyboard.press("Control+z");
  expect(await game.marks()).toBe("....x....");
});

test("typing replaces a name, Escape cancels, and a refusal stays to be read", async ({ game, page }) => {
  await game.open(TWO);
  const name = game.$("#name-1");
  await name.click();
  await page.keyboard.type("Ada\n");
  await expect(game.status).toContainText("Ada’s turn");
  await page.keyboard.type("xyz");
  await page.keyboard.press("Escape");
  await expect(name).toHaveValue("Ada");
  for (const key of ["Delete", "Enter", "Tab", "Tab"]) await page.keyboard.press(key);
  await expect(name).toHaveValue("Ada");
  await expect(game.error).toContainText("blank");
});

test("the keys work on Russian and French layouts", async ({ game, page }) => {
  await game.open(TWO);
  const input = await page.context().newCDPSession(page);
  const [CONTROL, SHIFT] = [2, 8];
  const press = (key, code, modifiers = 0) => input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
  await game.cell(1).focus();
  await press("(", "Digit5");
  await press("9", "Digit9", SHIFT);
  await press("я", "KeyZ", CONTROL);
  await press("z", "KeyW", CONTROL);
  expect(await game.marks()).toBe(".........");
  await press("Я", "KeyZ", CONTROL | SHIFT);
  await press("н", "KeyY", CONTROL);
  expect(await game.marks()).toBe("....x...o");
  await press("и", "KeyB");
  await expect(game.advice).toContainText("5: X");
  await press("р", "KeyH");
  await expect(game.$("[data-hint]")).toHaveCount(1);
});

test("each cell is a button that is itself the grid's cell", async ({ game }) => {
  await game.open();
  for (const [id, count] of [["ultimate", 81], ["classic", 9]]) {
    await game.set({ game: id });
    await expect(game.$("[role=grid] > [role=row] > button[role=gridcell][data-cell]")).toHaveCount(count);
    await expect(game.$("[data-cell][tabindex='0']")).toHaveCount(1);
  }
});

test("refused text does not outlast its round", async ({ game }) => {
  await game.open(TWO);
  await game.type("x");
  await expect(game.$("#move")).toHaveValue("x");
  await game.play("1 4 2 5 3");
  await game.press("rematch");
  await expect(game.$("#move")).toHaveValue("");
});

test("Back closes the menu or More, and nothing under it", async ({ game, page }) => {
  await game.open(TWO);
  await game.play("1 4 2 5 3");
  await game.$("#review").click();
  for (const panel of ["menu", "more"]) {
    await game.$(`#${panel}-button`).click();
    await page.waitForFunction(() => history.state?.endsWith("panel"));
    await page.goBack();
    await expect(game.$(`#${panel}:popover-open`)).toHaveCount(0);
    await expect(game.$("#chart")).toBeVisible();
  }
  await game.set({ theme: "dark" });
  await page.goBack();
  await expect(game.$("#chart"), "a menu that was closed by hand costs no second Back").toBeHidden();
});
