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

  /** Waits until the computer and the solver are done. */
  settled() {
    return this.$("#board:is([data-open], [data-turn=''], [data-puzzle=solved]):not([data-solving])").waitFor();
  }

  /** Uses a control, by way of the menu if it is in there. */
  async use(id, act) {
    const control = this.$(`#${id}`);
    if (await this.$(`#menu:not(:popover-open) #${id}`).count()) await this.$("#menu-button").click();
    await act(control);
    if (await this.$("#menu:popover-open").count()) await this.$("#menu-close").click();
  }

  press(id) {
    return this.use(id, (button) => button.click());
  }

  async set(settings) {
    for (const [id, value] of Object.entries(settings)) {
      await this.use(id, async (control) => {
        if (typeof value === "boolean") return control.setChecked(value);
        if (!id.startsWith("name")) return control.selectOption(value);
        await control.fill(value);
        await control.press("Enter");
      });
    }
  }

  /** Clicks each digit's cell, with no waiting. */
  async click(cells) {
    for (const cell of cells.match(/\d/g)) await this.cell(cell).click();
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

  async pick(game, moves, quality) {
    const analysis = await this.page.evaluate(([game, moves]) => window.wasmBindings.analyse(game, moves), [game, moves]);
    const merit = ({ outcome, plies }) => ({ win: 100 - plies, draw: 0, loss: plies - 100 })[outcome];
    return analysis.moves.sort((a, b) => merit(b) - merit(a)).at(quality === "best" ? 0 : -1).move;
  }

  /** The board as nine characters, such as `x...o....`. */
  marks() {
    return this.$("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.dataset.mark || ".").join(""));
  }

  /** The numbers of the cells that fit a selector, run together. */
  cells(selector) {
    return this.$(`[data-cell]${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).join(""));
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

/** A round of each game between two people, with X starting and winning. */
export const X_WINS = {
  classic: "1 4 2 5 3",
  "kit-kat-toe": "1 4 2 5 6 9 6-3",
  misere: "5 1 4 2 8 3",
  vanishing: "9 4 1 5 2 7 3",
  morris: "1 2 5 3 8 4 8-9",
};
