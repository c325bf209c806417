// Input before the game runs. Taps on the board are played at once, and all else is held until then.

/* global earlyPlay */
/* exported holdEarlyInput */

/**
 * Notes changes of settings, and presses too for as long as the board in view is the true one.
 * @param {() => unknown} finishStyles Called when input leads away from the first screen.
 * @param {() => boolean} hasSave
 */
function holdEarlyInput(finishStyles, hasSave) {
  const [root, board] = [document.documentElement, earlyPlay()];

  /** The controls that make no difference to the moves. */
  const HARMLESS = /^(sound|theme|language|name-|face-)/;

  /** @type {{ control: HTMLElement, replay: () => void }[]} */
  let held = [];
  let [isFinger, hasMoved, isReleased] = [false, false, false];

  const hold = (/** @type {HTMLElement} */ control, /** @type {() => void} */ replay) => held.push({ control, replay });

  const holdChange = (/** @type {Event} */ event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const state = control.type === "checkbox" ? { checked: control.checked } : { value: control.value };
    hold(control, () => Object.assign(control, control.files ? {} : state).dispatchEvent(new Event("change", { bubbles: true })));
  };

  const tap = (/** @type {HTMLElement} */ cell, /** @type {boolean} */ isByFinger, /** @type {number} */ time) => {
    if (!board.accepts(cell) || board.previews(cell, isByFinger)) return;
    const isHeld = held.some(({ control }) => !HARMLESS.test(control.id));
    if (isHeld) hold(cell, () => cell.click());
    hasMoved ||= !isHeld;
    board.tap(cell, time, isHeld);
  };

  const press = (/** @type {MouseEvent} */ { target, detail, timeStamp }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button || button.hasAttribute("popovertarget") || root.dataset.phase !== "fresh") return;
    const previewed = button.id === "confirm" && /** @type {HTMLElement} */ (document.querySelector("[data-chosen]"));
    if (previewed || button.dataset.cell) tap(previewed || button, isFinger && detail > 0, timeStamp);
    else hold(button, () => button.click());
  };

  const typeDigit = (/** @type {KeyboardEvent} */ { key, target, ctrlKey, metaKey, altKey }) => {
    if (!ctrlKey && !metaKey && !altKey && /** @type {Element} */ (target).matches("body, [data-cell]")) document.getElementById(`cell-${key}`)?.click();
  };

  /** Another match is about to open. Moves that have been made stand, as a match of their own. */
  const dropPresses = () => {
    for (const { control } of held) if (control.dataset.cell) control.dataset.mark = "";
    held = held.filter(({ control }) => !control.matches("button"));
    if (root.dataset.phase === "fresh") root.dataset.phase = "restoring";
  };

  const holding = new AbortController();
  const { signal } = holding;
  addEventListener("change", holdChange, { signal, capture: true });
  // A name that is half typed has had no `change` yet.
  addEventListener("input", (event) => /** @type {Element} */ (event.target).id.startsWith("name-") && holdChange(event), { signal });
  addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType !== "mouse"), { signal });
  addEventListener("click", press, { signal });
  addEventListener("keydown", typeDigit, { signal });
  // Every control but a cell leads away from the first screen.
  for (const kind of ["click", "change"]) {
    addEventListener(kind, ({ target }) => /** @type {Element} */ (target).closest("#board") ?? finishStyles(), { signal });
  }
  // A link may arrive, or another tab save a match, in the meantime.
  addEventListener("hashchange", dropPresses, { signal });
  addEventListener("storage", () => !hasMoved && hasSave() && dropPresses(), { signal });

  return {
    moves: board.stop,
    waited: () => (isReleased ? 0 : board.waited()),
    /** Stops, and plays what was held. */
    release() {
      holding.abort();
      for (const { replay } of held) replay();
      isReleased = true;
    },
  };
}
