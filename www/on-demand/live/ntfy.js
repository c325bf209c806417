// The three requests that are made of an ntfy server. Each throws a `Refused` for any status but success.

/** @typedef {{ id: string, time: number, event: string, topic: string, message?: string }} NtfyEvent */

export class Refused extends Error {
  /**
   * @param {number} status
   * @param {number} retryMs For how long the refusal is said to hold, or 0.
   * @param {boolean} isForTheDay
   */
  constructor(status, retryMs, isForTheDay) {
    super(`The relay answered with status ${status}.`);
    this.status = status;
    this.retryMs = retryMs;
    this.isForTheDay = isForTheDay;
  }
}

/** The code for an address whose messages for the day are spent. Each address's day starts at a time of its own. */
const DAY_SPENT = 42908;

/** A request that has not been answered by then is taken to be lost. */
const TIMEOUT_MS = 10_000;

/** The server sends a `keepalive` every 45 seconds, so a stream that is silent for longer is dead. */
const SILENCE_MS = 60_000;

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function request(url, options) {
  const response = await fetch(url, { ...options, cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" });
  if (response.ok) return response;
  const { code } = await response.json().catch(() => ({}));
  throw new Refused(response.status, 1000 * (Number(response.headers.get("Retry-After")) || 0), code === DAY_SPENT);
}

/** @returns {NtfyEvent[]} */
const parse = (/** @type {string[]} */ lines) => lines.filter(Boolean).map((line) => JSON.parse(line));

/**
 * @param {string} relay
 * @param {string} topic
 * @param {string} body
 */
export async function publish(relay, topic, body) {
  await request(`${relay}/${topic}`, { method: "POST", body, keepalive: true, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/**
 * The messages that the server has kept from a time on.
 * @param {string} relay
 * @param {string[]} topics
 * @param {number | "latest"} since In seconds, by its own clock, or only the last message of each topic.
 */
export async function poll(relay, topics, since) {
  const response = await request(`${relay}/${topics.join()}/json?poll=1&since=${since}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return parse((await response.text()).split("\n"));
}

/**
 * Those, and then all that come. It ends only by throwing.
 * @param {string} relay
 * @param {string[]} topics
 * @param {number | "latest"} since
 * @param {AbortController} connection Aborting it ends the stream.
 */
export async function* subscribe(relay, topics, since, connection) {
  let watchdog = setTimeout(() => connection.abort(), TIMEOUT_MS);
  try {
    const { body } = await request(`${relay}/${topics.join()}/json?since=${since}`, { signal: connection.signal });
    const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ; ) {
      const { value, done } = await reader.read();
      if (done) throw new Error("The relay closed the stream.");
      clearTimeout(watchdog);
      watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop() ?? "";
      yield parse(lines);
    }
  } finally {
    clearTimeout(watchdog);
  }
}
