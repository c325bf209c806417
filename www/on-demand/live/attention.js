// Whether the player is at the page. Each absence costs two messages, so frequent ones must last longer to count.

const FIRST_GRACE_MS = 3000;
const LONGEST_GRACE_MS = 600_000;
/** After so long without an absence, the grace is the first one again. */
const CALM_MS = 1_800_000;

export class Attention {
  isAway = document.hidden;
  #absences = 0;
  #lastAbsence = 0;
  #timer = 0;

  /**
   * @param {AbortSignal} closed
   * @param {() => void} changed
   */
  constructor(closed, changed) {
    const set = (/** @type {boolean} */ isAway) => {
      this.isAway = isAway;
      changed();
    };
    const follow = () => {
      clearTimeout(this.#timer);
      if (!document.hidden) return set(false);
      if (Date.now() - this.#lastAbsence > CALM_MS) this.#absences = 0;
      const leave = () => {
        [this.#absences, this.#lastAbsence] = [this.#absences + 1, Date.now()];
        set(true);
      };
      this.#timer = setTimeout(leave, Math.min(FIRST_GRACE_MS * 2 ** this.#absences, LONGEST_GRACE_MS));
    };
    document.addEventListener("visibilitychange", follow, { signal: closed });
  }
}
