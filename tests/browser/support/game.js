import { setTimeout as sleep } from "node:timers/promises";

/** A little more than the page takes for a double tap. */
const DOUBLE_TAP = { ms: 420, pixels: 48 };

/** Drives one tab as a person would, through the names of the page's contract. */
export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    for (const id of ["board", "status", "error", "advice"]) this[id] = page.locator(`#${id}`);
  }

  $(selector) {
    return this.page.locator(selector);
  }

  cell(number) {
    return this.$(`[data-cell="${number}"]`);
  }

  async open(settings = {}, url = this.url) {
    await this.page.goto(url);
    await this.ready();
    await this.set(settings);
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.waitForFunction(() => window.wasmBindings);
  }

  /** Waits until the computer, the solver and the engine are done. */
  settled() {
    const isIdle = "[data-open], [data-turn=''], [data-puzzle=solved], [data-lesson=done], :has(#lesson-on:not([hidden])) *";
    return this.$(`#board:is(${isIdle}):not([data-solving])`).waitFor({ state: "attached" });
  }

  /** Clicks, but never so soon after a click on another control in that place that it is a double tap. */
  async tap(control) {
    const box = await control.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const last = this.lastTap;
    if (last && last.control !== String(control) && areNear(last.box, box)) {
      await sleep(Math.max(0, last.time + DOUBLE_TAP.ms - Date.now()));
    }
    await control.click();
    this.lastTap = { control: String(control), box, time: Date.now() };
  }

  /** Uses a control, by way of the menu, More or the screen that it is in. */
  async use(id, act) {
    const control = this.$(`#${id}`);
    for (const opener of await control.evaluate(wayTo)) await this.tap(this.$(opener));
    await act(control);
    if (await this.$("[popover]:popover-open").count()) await this.page.keyboard.press("Escape");
  }

  press(id) {
    return this.use(id, (button) => this.tap(button));
  }

  async set(settings) {
    for (const [id, value] of Object.entries(settings)) {
      await this.use(id, async (control) => {
        if (typeof value === "boolean") return (await control.isChecked()) === value || this.tap(control);
        if (!id.startsWith("name")) return control.selectOption(value);
        await control.fill(value);
        await control.press("Enter");
      });
    }
  }

  /** Clicks each cell that is named, with no waiting. Names may run together. Numbers are all as long as the first cell's. */
  async click(cells) {
    const { length } = await this.$("[data-cell]").first().getAttribute("data-cell");
    const name = new RegExp(`[a-o]\\d+|\\d{${length}}`, "g");
    for (const cell of cells.match(name)) await this.tap(this.cell(cell));
  }

  async type(text) {
    await this.$("#move").fill(text);
    await this.$("#move").press("Enter");
  }

  /** Plays written moves by clicking, and waits for each reply. */
  async play(moves) {
    for (const move of moves.split(" ")) {
      await this.settled();
      await this.click(move);
    }
    await this.settled();
  }

  /** Plays the round out with the person's best or worst moves. X must have started it. */
  async playOut(game, quality, makeMove = (move) => this.click(move)) {
    await this.settled();
    while (await this.board.getAttribute("data-turn")) {
      await makeMove(await this.pick(game, await this.moves(), quality));
      await this.settled();
    }
  }

  /** Asks for a hint and makes its move. Of a slide's two ends, the one with a piece comes first. */
  async followHint() {
    await this.page.evaluate(() => document.getElementById("hint").click());
    await this.$("[data-hint]").first().waitFor();
    const cells = [...(await this.names("[data-hint]:not([data-mark=''])")), ...(await this.names("[data-hint][data-mark='']"))];
    await this.click(cells.join(" "));
    await this.settled();
  }

  async pick(game, moves, quality) {
    const analysis = await this.page.evaluate(([game, moves]) => window.wasmBindings.analyse(game, moves), [game, moves]);
    const merit = ({ outcome, plies }) => ({ win: 100 - plies, draw: 0, loss: plies - 100 })[outcome];
    return analysis.moves.sort((a, b) => merit(b) - merit(a)).at(quality === "best" ? 0 : -1).move;
  }

  /** The board as a character a cell, such as `x...o....`. */
  marks() {
    return this.$("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.dataset.mark || ".").join(""));
  }

  /** The numbers of the cells that fit a selector, run together. */
  cells(selector) {
    return this.$(`[data-cell]${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).join(""));
  }

  /** The names of the cells that fit a selector, in rising order. */
  async names(selector) {
    return (await this.$(`[data-cell]${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell))).sort();
  }

  moves() {
    return this.$("#moves button").evaluateAll((moves) => moves.map((move) => move.dataset.move).join(" "));
  }

  /** Player 1's wins, the draws and Player 2's wins. */
  async score() {
    return (await this.$("#score-1, #score-draws, #score-2").allTextContents()).join(" ");
  }

  async link() {
    await this.press("share");
    return this.$("#share-link").inputValue();
  }
}

/** In the page: the buttons that bring a control into view. */
function wayTo(control) {
  const way = [];
  const screen = control.closest("main > div")?.id;
  const { screen: shown, scene } = document.documentElement.dataset;
  const isSelector = control.matches("#game, #opponent");
  if (screen ? screen !== shown : isSelector && (shown !== "play" || scene !== "match")) way.push(`#tab-${screen ?? "play"}`);
  if (control.closest("#menu:not(:popover-open)")) way.push("#menu-button");
  const isUnderMore = control.closest("#more-actions, #autoplay") || (control.matches("#size") && !control.checkVisibility());
  if (isUnderMore && !control.closest(":popover-open")) way.push("#more-button");
  return way;
}

/** Whether two clicks in the middle of these boxes are close enough to be a double tap. */
function areNear(one, other) {
  const gap = (start, size) => Math.abs(one[start] + one[size] / 2 - other[start] - other[size] / 2);
  return Math.max(gap("x", "width"), gap("y", "height")) < DOUBLE_TAP.pixels;
}

/** A round of each game between two people, with X starting and winning. */
export const X_WINS = {
  classic: "1 4 2 5 3",
  "kit-kat-toe": "1 4 2 5 6 9 6-3",
  misere: "5 1 4 2 8 3",
  vanishing: "9 4 1 5 2 7 3",
  morris: "1 2 5 3 8 4 8-9",
};
