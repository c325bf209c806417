// One stream from the relay, made anew whenever it fails. Once it is open, it makes one more request and no other.
import { Backoff } from "./backoff.js";
import { recall, remember } from "./memory.js";
import { poll, subscribe } from "./ntfy.js";

/** A relay may write its cache in batches, so a new stream can lack the last messages until this time has passed. */
const BATCH_MS = 2500;
/** A stream goes back so far before the last thing heard, for the same reason. */
const OVERLAP_SECONDS = 5;
/** After so long without a word from the relay, it may have forgotten what it was sent. */
const FORGETS_MS = 3_600_000;

export class Listener {
  isOpen = false;
  #backoff = new Backoff();
  #stopped = false;
  #connection = new AbortController();
  /** The stream is being ended with nothing wrong. */
  #isRenewing = false;
  /** When the relay last sent anything, or 0 if messages may have been lost since. */
  #lastEvent = 0;
  /** The relay's clock less this one's, in milliseconds. */
  #skew = 0;
  /** @type {Set<string>} */
  #heard = new Set();

  /**
   * @param {string} topic
   * @param {object} on
   * @param {(hasGap: boolean) => void} on.open
   * @param {(messages: { body: string, ageMs: number }[]) => Promise<void>} on.messages
   * @param {(cause: unknown) => void} on.failure
   */
  constructor(topic, on) {
    this.topic = topic;
    this.on = on;
    this.#run();
  }

  /** For a stream that may only seem to be open, or a pause that has lost its reason. */
  renew() {
    this.#isRenewing = this.isOpen;
    this.#backoff.cutShort();
    if (this.isOpen) this.#connection.abort();
  }

  /** The network has gone. */
  fail() {
    this.#connection.abort();
  }

  stop() {
    this.#stopped = true;
    this.#connection.abort();
  }

  async #run() {
    while (!this.#stopped) {
      const connection = (this.#connection = new AbortController());
      const { topic, since } = recall();
      try {
        await this.#read(topic === this.topic ? since : undefined, connection);
      } catch (cause) {
        this.isOpen = false;
        connection.abort();
        if (this.#isRenewing || this.#stopped) {
          this.#isRenewing = false;
          continue;
        }
        this.#lastEvent = 0;
        this.on.failure(cause);
        await this.#backoff.wait(cause);
      }
    }
  }

  /**
   * @param {number | undefined} since A newcomer needs only the latest message, as each holds the whole state.
   * @param {AbortController} connection
   */
  async #read(since, connection) {
    for await (const events of subscribe(this.topic, since ?? "latest", connection)) {
      const opening = events.find(({ event }) => event === "open");
      const hasGap = Date.now() - this.#lastEvent > FORGETS_MS;
      this.#lastEvent = Date.now();
      if (opening) {
        [this.isOpen, this.#skew] = [true, opening.time * 1000 - Date.now()];
        setTimeout(() => connection.signal.aborted || this.#catchUp(opening.time), BATCH_MS);
      }
      await this.#deliver(events);
      if (opening) this.on.open(hasGap);
    }
  }

  /** @param {number} openedAt */
  async #catchUp(openedAt) {
    const since = openedAt - OVERLAP_SECONDS;
    try {
      await this.#deliver(await poll(this.topic, since));
      this.#backoff.failures = 0;
      this.#advance(since);
    } catch {
      // What this would have brought comes with the next message.
    }
  }

  /** @param {import("./ntfy.js").NtfyEvent[]} events */
  async #deliver(events) {
    const fresh = events.filter(({ event, id }) => event === "message" && !this.#heard.has(id));
    if (fresh.length === 0) return;
    for (const { id } of fresh) this.#heard.add(id);
    await this.on.messages(fresh.map(({ message = "", time }) => ({ body: message, ageMs: Date.now() + this.#skew - time * 1000 })));
    this.#advance(Math.max(...fresh.map(({ time }) => time)) - OVERLAP_SECONDS);
  }

  /** @param {number} time */
  #advance(time) {
    const { topic, since = 0 } = recall();
    if (!this.#stopped && (topic !== this.topic || time > since)) remember({ topic: this.topic, since: time });
  }
}
