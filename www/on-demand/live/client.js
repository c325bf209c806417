// Keeps one connection to the relay for the game, whose side of this is src/browser/relay.rs. Every message holds all
// that its sender knows, so only the newest one has to get through.
import { cipher } from "./cipher.js";
import { Refused, poll, publish, subscribe } from "./ntfy.js";

/** @typedef {(kind: "connected" | "heard" | "reached" | "unreachable" | "refusing", messages: string[]) => void} Tell */

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 30_000;
/** A spent quota gives one request back in this time. */
const QUOTA_RETRY_MS = 5000;
/** A message that has not come back from the relay by then is sent again. */
const ECHO_MS = 4000;
/** After a match has been left, its last message is tried so many times. */
const FAREWELL_TRIES = 8;

/** Why a stream is ended when there is nothing wrong with the relay. */
const WOKEN = Symbol("woken");

/** The pauses between failed tries: longer each time, and over at once when the network or the player is back. */
class Backoff {
  failures = 0;
  cutShort = () => {};

  /** @param {unknown} cause */
  wait(cause) {
    const first = isOverQuota(cause) ? QUOTA_RETRY_MS : FIRST_RETRY_MS;
    return this.pause(Math.min(first * 1.5 ** this.failures++, LAST_RETRY_MS) * (1 + Math.random() / 4));
  }

  /** @param {number} ms */
  pause(ms) {
    return new Promise((resolve) => setTimeout((this.cutShort = () => resolve(undefined)), ms));
  }
}

const isOverQuota = (/** @type {unknown} */ cause) => cause instanceof Refused && cause.status === 429;

class Channel {
  /** The id of the last message heard. */
  since = "all";
  closed = new AbortController();
  connection = new AbortController();
  listening = new Backoff();
  sending = new Backoff();
  /** Why listening and why sending are failing. @type {{ listen?: unknown, send?: unknown }} */
  failures = {};
  /** The message that has yet to come back from the relay. @type {string | undefined} */
  unconfirmed;
  isSending = false;
  /** What the game was last told of the relay. @type {string | undefined} */
  reach;

  /**
   * @param {string} relay
   * @param {string} key
   * @param {Tell} tell
   */
  constructor(relay, key, tell) {
    /** @type {Tell} */
    this.tell = (kind, messages) => {
      if (!this.closed.signal.aborted) tell(kind, messages);
    };
    this.ready = cipher(key).then((cipher) => ({ ...cipher, topic: `${relay.replace(/\/$/, "")}/${cipher.topic}` }));
    const { signal } = this.closed;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.connection.abort(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.listen();
  }

  /** A phone that has slept may hold a connection that only seems to be open, so it is made anew. */
  wake() {
    this.listening.cutShort();
    this.sending.cutShort();
    this.connection.abort(WOKEN);
  }

  /**
   * @param {"listen" | "send"} job
   * @param {unknown} [cause] None once it works.
   */
  report(job, cause) {
    this.failures[job] = cause;
    const causes = Object.values(this.failures).filter(Boolean);
    const reach = causes.some(isOverQuota) ? "refusing" : causes.length > 0 ? "unreachable" : "reached";
    if (reach !== this.reach) this.tell((this.reach = reach), []);
  }

  async listen() {
    while (!this.closed.signal.aborted) {
      try {
        const { topic } = await this.ready;
        const backlog = await this.open(await poll(topic, "all"));
        if (this.closed.signal.aborted) return;
        this.tell("connected", backlog);
        this.connection = new AbortController();
        for await (const events of subscribe(topic, this.since, this.connection)) {
          if (this.failures.listen) this.sending.cutShort();
          this.listening.failures = 0;
          this.report("listen");
          await this.deliver(events);
          // The stream itself may lose a message that the relay has kept.
          if (events.some(({ event }) => event === "keepalive")) this.catchUp();
        }
      } catch (cause) {
        if (cause === WOKEN) continue;
        this.report("listen", cause);
        await this.listening.wait(cause);
      }
    }
  }

  /** Asks for whatever the stream has not brought. */
  async catchUp() {
    const missed = await this.ready.then(({ topic }) => poll(topic, this.since)).catch(() => []);
    await this.deliver(missed);
  }

  /** @param {import("./ntfy.js").NtfyEvent[]} events */
  async deliver(events) {
    const texts = await this.open(events);
    if (texts.length > 0) this.tell("heard", texts);
  }

  /** @param {import("./ntfy.js").NtfyEvent[]} events */
  async open(events) {
    const { open } = await this.ready;
    const messages = events.filter(({ event }) => event === "message");
    this.since = encodeURIComponent(messages.at(-1)?.id ?? this.since);
    const texts = (await Promise.all(messages.map(({ message }) => open(message ?? "")))).filter((text) => text !== undefined);
    if (texts.some((text) => text === this.unconfirmed)) {
      this.unconfirmed = undefined;
      this.sending.cutShort();
    }
    return texts;
  }

  /** @param {string} text */
  async send(text) {
    this.unconfirmed = text;
    if (!this.failures.send) this.sending.cutShort();
    if (this.isSending) return;
    this.isSending = true;
    while (this.unconfirmed !== undefined && !(this.closed.signal.aborted && this.sending.failures >= FAREWELL_TRIES)) {
      await this.sendOnce(this.unconfirmed);
    }
    this.isSending = false;
    // A message can arrive even though the answer to its request is lost.
    this.report("send");
  }

  /** @param {string} text */
  async sendOnce(text) {
    try {
      const { topic, seal } = await this.ready;
      await publish(topic, await seal(text));
      this.report("send");
      if (this.closed.signal.aborted && this.unconfirmed === text) this.unconfirmed = undefined;
      if (this.unconfirmed === text) await this.sending.pause(ECHO_MS);
      if (this.unconfirmed === text) await this.catchUp();
      if (this.unconfirmed === text) await this.sending.wait(undefined);
      else this.sending.failures = 0;
    } catch (cause) {
      this.report("send", cause);
      await this.sending.wait(cause);
    }
  }

  close() {
    this.sending.failures = 0;
    this.closed.abort();
    this.connection.abort();
  }
}

/** @type {Channel | undefined} */
let channel;

/**
 * Listens under `key` instead of any other, or stops without one.
 * @param {string} relay
 * @param {string | undefined} key
 * @param {Tell} tell
 */
export function listen(relay, key, tell) {
  channel?.close();
  channel = key ? new Channel(relay, key, tell) : undefined;
}

/** @param {string} text */
export function send(text) {
  channel?.send(text);
}
