// What the client remembers between visits and tabs. Without storage it lasts for the page.

/**
 * @typedef {object} Memory
 * @property {string[]} [topics]
 * @property {number} [since] The relay's time, in seconds, from which messages of those topics may be unheard.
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

/** @param {Memory} memory */
export function remember(memory) {
  own = memory;
  try {
    localStorage.setItem(KEY, JSON.stringify(own));
  } catch {
    // Storage is blocked or full.
  }
}
