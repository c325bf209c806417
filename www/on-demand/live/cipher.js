// What keeps a live match from the relay: its topic is a hash of the key, and its messages are AES-GCM in base64.

const NONCE_BYTES = 12;

const toHex = (/** @type {Uint8Array} */ bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hexKey 128 bits. */
export async function cipher(hexKey) {
  const bytes = Uint8Array.from(hexKey.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const key = await crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`topic ${hexKey}`));
  return {
    topic: `ttt-${toHex(new Uint8Array(hash, 0, 20))}`,

    /** @param {string} text */
    async seal(text) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, new TextEncoder().encode(text));
      return btoa(String.fromCharCode(...iv, ...new Uint8Array(sealed)));
    },

    /**
     * @param {string} body
     * @returns {Promise<string | undefined>} Nothing for what was not sealed with this key.
     */
    async open(body) {
      try {
        const bytes = Uint8Array.from(atob(body), (char) => char.charCodeAt(0));
        const iv = bytes.subarray(0, NONCE_BYTES);
        return new TextDecoder().decode(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, bytes.subarray(NONCE_BYTES)));
      } catch {
        return undefined;
      }
    },
  };
}
