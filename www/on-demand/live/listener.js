// One stream from the relay for all rooms, made anew whenever it fails. While it is open, it makes no further request
// after its first seconds.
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
   * @param {string} relay
   * @param {string[]} topics
   * @param {object} on
   * @param {(hasGap: boolean) => void} on.open
   * @param {(topic: string, messages: { body: string, ageMs: number }[]) => Promise<void>} on.messages
   * @param {(cause: unknown) => void} on.failure
   */
  constructor(relay, topics, on) {
    this.relay = relay;
    this.topics = topics;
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
      try {
        await this.#read(connection);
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
   * Of a room that is new here, the latest message is enough, as each holds the whole state.
   * @param {AbortController} connection
   */
  async #read(connection) {
    const { topics: known = [], since = 0 } = recall();
    const added = this.topics.filter((topic) => !known.includes(topic));
    const areAllNew = added.length === this.topics.length;
    for await (const events of subscribe(this.relay, this.topics, areAllNew ? "latest" : since, connection)) {
      const opening = events.find(({ event }) => event === "open");
      const hasGap = Date.now() - this.#lastEvent > FORGETS_MS;
      this.#lastEvent = Date.now();
      if (opening) {
        [this.isOpen, this.#skew] = [true, opening.time * 1000 - Date.now()];
        setTimeout(() => connection.signal.aborted || this.#catchUp(opening.time), BATCH_MS);
      }
      if (opening && !areAllNew && added.length > 0) await this.#deliver(await poll(this.relay, added, "latest"));
      await this.#deliver(events);
      if (opening) this.on.open(hasGap);
    }
  }

  /** @param {number} openedAt */
  async #catchUp(openedAt) {
    const since = openedAt - OVERLAP_SECONDS;
    try {
      await this.#deliver(await poll(this.relay, this.topics, since));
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
    for (const topic of new Set(fresh.map(({ topic }) => topic))) {
      const events = fresh.filter((event) => event.topic === topic);
      await this.on.messages(topic, events.map(({ message = "", time }) => ({ body: message, ageMs: Date.now() + this.#skew - time * 1000 })));
    }
    this.#advance(Math.max(...fresh.map(({ time }) => time)) - OVERLAP_SECONDS);
  }

  /** @param {number} time */
  #advance(time) {
    if (!this.#stopped) remember({ topics: this.topics, since: Math.max(time, recall().since ?? 0) });
  }
}
