// The first moves, on the painted board. The replies are looked up in #replies, which src/prerender/replies.rs has
// written, and the game takes the moves over when it runs.

/* exported earlyPlay */

/** @typedef {{ [move: string]: Replies }} Replies */

function earlyPlay() {
  /** The computer's natural pause, and the width that a finger hits for sure. The game has the same. */
  const [PAUSE_MS, FINGER] = [500, 44];

  const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  const all = (/** @type {string} */ selector) => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  /** A tap can come before the loader has read the page's sentences. */
  const sentence = (/** @type {string} */ key) => (window.ticTacToe.sentences ?? JSON.parse(byId("sentences").textContent ?? ""))[key] ?? "";

  /** @type {string[]} */
  const moves = [];
  /** What may follow those moves. @type {Replies | undefined} */
  let replies;
  let pause = 0;
  /** When the tap was made that has no reply yet, if there is one. @type {number | undefined} */
  let tappedAt;

  const say = (/** @type {Record<string, string>} */ slots) => {
    for (const slot of all("#status [data-slot]")) slot.textContent = slots[slot.dataset.slot ?? ""] ?? slot.textContent;
  };

  /** Moves a flag to one cell, or takes it away. */
  const flag = (/** @type {string} */ name, /** @type {HTMLElement | undefined} */ cell) => {
    for (const old of all(`#board [${name}]`)) old.removeAttribute(name);
    cell?.setAttribute(name, "");
  };

  const preview = (/** @type {HTMLElement | undefined} */ cell) => {
    flag("data-chosen", cell);
    byId("coach-place").append(byId("confirm"));
    [byId("confirm").hidden, byId("coach-switch").hidden] = [!cell, Boolean(cell)];
    say({ aside: cell ? sentence("tap_again") : "" });
  };

  const place = (/** @type {HTMLElement} */ cell, /** @type {"x" | "o"} */ mark) => {
    const [{ sends }, next, name] = [cell.dataset, mark === "x" ? "o" : "x", byId("name-2").value];
    moves.push(cell.dataset.cell ?? "");
    cell.dataset.mark = mark;
    cell.ariaLabel = cell.ariaLabel?.replace(sentence("cell_empty"), mark.toUpperCase()) ?? null;
    flag("data-last", cell);
    // In Ultimate the markup says where each cell sends the other side. A cell's name begins with its area's number.
    for (const area of all("#areas > *")) area.toggleAttribute("data-active", area.id === sends);
    for (const other of all("[data-sends]")) other.toggleAttribute("data-legal", `area-${other.dataset.cell?.[0]}` === sends);
    cell.removeAttribute("data-legal");
    for (const card of all(".player")) card.toggleAttribute("data-lit", card.dataset.side === next);
    byId("stage").dataset.lit = byId("status").dataset.side = next;
    const [before, rest] = sentence("turn_of").split("{{who}}");
    const narration = sentence("played").replace("{{mv}}", moves.at(-1) ?? "").replace("{{who}}", () => name);
    say(next === "o" ? { narration: "", before, name, rest } : { narration, before: "", name: "", rest: sentence("your_turn") });
  };

  const play = (/** @type {HTMLElement} */ cell) => {
    preview(undefined);
    place(cell, "x");
    replies ??= /** @type {Replies} */ (JSON.parse(byId("replies").textContent ?? ""));
    const equal = Object.entries(replies[cell.dataset.cell ?? ""] ?? {});
    if (equal.length === 0) return;
    const [reply, later] = equal[Math.floor(Math.random() * equal.length)];
    pause = setTimeout(() => {
      place(byId(`cell-${reply}`), "o");
      [replies, tappedAt] = [later, undefined];
    }, PAUSE_MS);
  };

  return {
    /** Whether a tap on a cell could be the next move. Once the replies have run out, one more tap is. */
    accepts: (/** @type {HTMLElement} */ cell) =>
      tappedAt === undefined && !cell.dataset.mark && (!cell.dataset.sends || cell.hasAttribute("data-legal")),

    /** Previews a tap if it is a finger's first on a small cell, and says whether it has. */
    previews(/** @type {HTMLElement} */ cell, /** @type {boolean} */ isFinger) {
      const isUnsure = isFinger && cell.matches("[data-paper] :not([data-chosen])") && cell.offsetWidth < FINGER;
      if (isUnsure) preview(cell);
      return isUnsure;
    },

    /** With `isHeld`, the tap is only shown: a setting has changed, so it is for the game to make sense of it. */
    tap(/** @type {HTMLElement} */ cell, /** @type {number} */ time, /** @type {boolean} */ isHeld) {
      tappedAt = time;
      if (!isHeld) return play(cell);
      preview(undefined);
      cell.dataset.mark = "x";
    },

    /** How many milliseconds the last tap has waited for its reply. */
    waited: () => (tappedAt === undefined ? 0 : performance.now() - tappedAt),

    /** Makes no more replies, and returns the moves. */
    stop() {
      clearTimeout(pause);
      return moves.join(" ");
    },
  };
}
