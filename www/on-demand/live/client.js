// The relay's client, whose other side is src/browser/relay.rs.
import { Channel } from "./channel.js";

export { drawCode } from "./code.js";

/** @type {Channel | undefined} */
let channel;

/**
 * Listens under `key` instead of any other, or stops without one.
 * @param {string} relay
 * @param {string | undefined} key
 * @param {import("./channel.js").Tell} tell
 */
export function listen(relay, key, tell) {
  channel?.close();
  channel = key ? new Channel(relay, key, tell) : undefined;
}

/** @param {string} text */
export function send(text) {
  channel?.send(text);
}

/** @param {string | undefined} text */
export function sendOnClose(text) {
  channel?.sendOnClose(text);
}
