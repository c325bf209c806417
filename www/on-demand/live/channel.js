// One tab's way into a room. Any tab sends. One tab listens, and the others learn of the room from storage.
import { Attention } from "./attention.js";
import { isOverLimit } from "./backoff.js";
import { cipher } from "./cipher.js";
import { Lead } from "./lead.js";
import { Listener } from "./listener.js";
import { remember } from "./memory.js";
import { publish } from "./ntfy.js";
import { Sender, spentForMs } from "./sender.js";

/**
 * `heard` comes with messages and their ages, and `spent` with the milliseconds for which it holds.
 * @typedef {"reached" | "unreachable" | "busy" | "spent"} Reach
 * @typedef {(kind: "connected" | "heard" | Reach | "here" | "away" | "following", detail?: unknown) => void} Tell
 */

/** A page that was hidden for so long may have slept, and may hold a stream that only seems to be open. */
const SLEEP_MS = 20_000;
/** A page that still runs so long after its farewell has not left after all. */
const LEAVING_MS = 3000;

export class Channel {
  #closed = new AbortController();
  /** @type {Lead | undefined} */
  #lead;
  /** @type {Listener | undefined} */
  #listener;
  /** Why listening and why sending are failing. @type {{ listen?: unknown, send?: unknown }} */
  #failures = {};
  /** What the game was last told of the relay. @type {Reach} */
  #reach = "reached";
  /** Sealed in advance. @type {string | undefined} */
  #farewell;
  #hiddenAt = Infinity;

  /**
   * @param {string} relay
   * @param {string} key
   * @param {Tell} tell
   */
  constructor(relay, key, tell) {
    const { signal } = this.#closed;
    /** @type {Tell} */
    this.tell = (kind, detail) => void (signal.aborted || tell(kind, detail));
    this.ready = cipher(key).then((cipher) => ({ ...cipher, topic: `${relay.replace(/\/$/, "")}/${cipher.topic}` }));
    this.attention = new Attention(signal, () => this.#tellAttention());
    this.sender = new Sender(this.ready, {
      result: (cause) => this.#report("send", cause),
      expectsEcho: () => Boolean(this.#listener?.isOpen),
      missedEcho: () => this.#listener?.renew(),
    });
    this.otherTabs = new BroadcastChannel(`${location.pathname.replace(/[^/]*$/, "")} ${key}`);
    this.otherTabs.onmessage = ({ data }) => this.#hearTab(data);
    this.ready.then(({ topic }) => (this.#lead = new Lead(this.otherTabs.name, signal, () => this.#followLead(topic))));

    addEventListener("online", () => this.#goOnline(), { signal });
    addEventListener("offline", () => this.#listener?.fail(), { signal });
    // A busy Chromium loses requests that are made as late as `pagehide`, and phones fire no `beforeunload`.
    for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => this.#sayFarewell(), { signal });
    document.addEventListener("visibilitychange", () => this.#followVisibility(), { signal });
  }

  /** @param {string} text */
  send(text) {
    this.#lead?.take();
    this.sender.send(text);
  }

  /** @param {string | undefined} text */
  async sendOnClose(text) {
    this.#farewell = text && (await (await this.ready).seal(text));
  }

  close() {
    this.#closed.abort();
    this.#listener?.stop();
    this.#listener = undefined;
    this.sender.close();
    this.otherTabs.close();
  }

  /** @param {string} topic */
  #followLead(topic) {
    this.#listener?.stop();
    this.#listener = undefined;
    if (this.#lead?.isHeld) {
      this.#listener = new Listener(topic, {
        open: (hasGap) => this.#open(hasGap),
        messages: (messages) => this.#hear(messages),
        failure: (cause) => this.#report("listen", cause),
      });
    }
    this.#tellAttention();
  }

  #tellAttention() {
    this.tell(!this.#listener ? "following" : this.attention.isAway ? "away" : "here");
  }

  /** @param {boolean} hasGap */
  #open(hasGap) {
    if (this.#failures.listen) this.sender.retry();
    this.#report("listen");
    if (hasGap) this.tell("connected");
  }

  /** @param {{ body: string, ageMs: number }[]} messages */
  async #hear(messages) {
    const { open } = await this.ready;
    const opened = await Promise.all(messages.map(async ({ body, ageMs }) => ({ text: await open(body), ageMs })));
    const heard = opened.filter(({ text }) => text !== undefined);
    for (const { text } of heard) this.sender.confirm(/** @type {string} */ (text));
    if (heard.length > 0) this.tell("heard", heard);
  }

  /** @param {Reach | "hidden"} news From the tab that listens. */
  #hearTab(news) {
    if (news !== "hidden") this.#tellReach(news);
    else if (!document.hidden) this.#lead?.take();
  }

  /**
   * @param {"listen" | "send"} job
   * @param {unknown} [cause] None once it works.
   */
  #report(job, cause) {
    this.#failures[job] = cause;
    const causes = Object.values(this.#failures).filter(Boolean);
    const failure = spentForMs() > 0 ? "spent" : causes.some(isOverLimit) ? "busy" : "unreachable";
    this.#tellReach(causes.length > 0 ? failure : "reached");
    if (this.#listener) this.otherTabs.postMessage(this.#reach);
  }

  /** @param {Reach} reach */
  #tellReach(reach) {
    if (reach !== this.#reach) this.tell((this.#reach = reach), spentForMs());
  }

  /** Another network has a quota of its own. */
  #goOnline() {
    if (spentForMs() > 0) remember({ spentUntil: 0 });
    this.#listener?.renew();
    this.sender.retry();
  }

  #followVisibility() {
    if (document.hidden) {
      this.#hiddenAt = Math.min(this.#hiddenAt, Date.now());
      if (this.#listener) this.otherTabs.postMessage("hidden");
      return;
    }
    if (this.#failures.listen || Date.now() - this.#hiddenAt > SLEEP_MS) this.#listener?.renew();
    this.#hiddenAt = Infinity;
    this.#lead?.take();
    this.sender.retry();
  }

  async #sayFarewell() {
    const body = this.#farewell;
    if (!body || !this.#listener || this.sender.isRefused) return;
    const { topic } = this.#listener;
    this.#farewell = undefined;
    // A page that heard its own farewell would take it back.
    this.#listener.stop();
    setTimeout(() => this.#closed.signal.aborted || this.#followLead(topic), LEAVING_MS);
    // Nobody is left to try again.
    await publish(topic, body).catch(() => {});
  }
}
