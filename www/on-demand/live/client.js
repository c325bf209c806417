// The relay's client, whose other side is src/browser/relay.rs.
import { Channel } from "./channel.js";

export { drawCode } from "./code.js";

/** @type {Channel | undefined} */
let channel;

/**
 * Listens under `keys` instead of any others, or stops without any.
 * @param {string} relay
 * @param {string} keys With spaces between them.
 * @param {import("./channel.js").Tell} tell
 */
export function listen(relay, keys, tell) {
  const wanted = keys.split(" ").filter(Boolean);
  if (wanted.length > 0) return (channel ??= new Channel(relay, tell)).listenTo(wanted);
  channel?.close();
  channel = undefined;
}

/**
 * @param {string} key
 * @param {string} text
 */
export function send(key, text) {
  channel?.send(key, text);
}

/**
 * @param {string} [key]
 * @param {string} [text]
 */
export function sendOnClose(key, text) {
  channel?.sendOnClose(key, text);
}
