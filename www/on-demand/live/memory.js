// What the client remembers between visits and tabs. Without storage it lasts for the page.

/**
 * @typedef {object} Memory
 * @property {string} [topic]
 * @property {number} [since] The relay's time, in seconds, from which messages of that topic may be unheard.
 * @property {number} [spentUntil] The time at which the relay takes messages again.
 */

// The key is described in docs/formats.md.
const KEY = `tictactoe:${new URL(".", location.href).pathname}:relay`;

/** @type {Memory} */
let own = {};

/** @returns {Memory} */
export function recall() {
  try {
    return { ...own, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return own;
  }
}

/** @param {Memory} changes */
export function remember(changes) {
  own = { ...recall(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(own));
  } catch {
    // Storage is blocked or full.
  }
}
