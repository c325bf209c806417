// One tab's way into the browser's rooms. Any tab sends. One tab listens to all, and the others learn of them from storage.
import { Attention } from "./attention.js";
import { isOverLimit } from "./backoff.js";
import { cipher } from "./cipher.js";
import { Lead } from "./lead.js";
import { Listener } from "./listener.js";
import { Refused, publish } from "./ntfy.js";
import { Sender } from "./sender.js";

/**
 * `heard` comes with a room's key, and with its messages and their ages.
 * @typedef {"reached" | "unreachable" | "busy" | "spent"} Reach
 * @typedef {(kind: "connected" | "heard" | Reach | "here" | "away" | "following", key?: string, messages?: unknown[]) => void} Tell
 * @typedef {{ ready: ReturnType<typeof cipher>, sender: Sender }} Room
 */

/** A page that was hidden for so long may have slept, and may hold a stream that only seems to be open. */
const SLEEP_MS = 20_000;
/** A page that still runs so long after its farewell has not left after all. */
const LEAVING_MS = 3000;

export class Channel {
  #closed = new AbortController();
  /** By key. @type {Map<string, Room>} */
  #rooms = new Map();
  /** The key of each topic that is listened to. @type {Map<string, string>} */
  #keys = new Map();
  /** @type {Listener | undefined} */
  #listener;
  /** Why listening is failing, and why sending is, by the room's key. @type {Record<string, unknown>} */
  #failures = {};
  /** What the game was last told of the relay. @type {Reach} */
  #reach = "reached";
  /** Sealed in advance. @type {{ topic: string, body: string } | undefined} */
  #farewell;
  #hiddenAt = Infinity;

  /**
   * @param {string} relay
   * @param {Tell} tell
   */
  constructor(relay, tell) {
    const { signal } = this.#closed;
    this.relay = relay.replace(/\/$/, "");
    /** @type {Tell} */
    this.tell = (...news) => void (signal.aborted || tell(...news));
    this.attention = new Attention(signal, () => this.#tellAttention());
    this.otherTabs = new BroadcastChannel(`${location.pathname.replace(/[^/]*$/, "")} live`);
    this.otherTabs.onmessage = ({ data }) => this.#hearTab(data);
    this.lead = new Lead(this.otherTabs.name, signal, () => this.#restartListener());

    addEventListener("online", () => this.#goOnline(), { signal });
    addEventListener("offline", () => this.#listener?.fail(), { signal });
    // A busy Chromium loses requests that are made as late as `pagehide`, and phones fire no `beforeunload`.
    for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => this.#sayFarewell(), { signal });
    document.addEventListener("visibilitychange", () => this.#followVisibility(), { signal });
  }

  /** @param {string[]} keys */
  async listenTo(keys) {
    const old = this.#rooms;
    const rooms = (this.#rooms = new Map(keys.map((key) => [key, old.get(key) ?? this.#enter(key)])));
    for (const [key, { sender }] of old) {
      if (rooms.has(key)) continue;
      sender.close();
      this.#report(key);
    }
    const topics = await Promise.all([...rooms.values()].map(async ({ ready }) => (await ready).topic));
    if (rooms !== this.#rooms) return;
    this.#keys = new Map(topics.map((topic, index) => [topic, keys[index]]));
    this.#restartListener();
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  send(key, text) {
    this.lead.take();
    this.#rooms.get(key)?.sender.send(text);
  }

  /**
   * @param {string | undefined} key
   * @param {string | undefined} text
   */
  async sendOnClose(key = "", text = "") {
    const room = await this.#rooms.get(key)?.ready;
    this.#farewell = room && { topic: room.topic, body: await room.seal(text) };
  }

  close() {
    this.#closed.abort();
    this.#listener?.stop();
    this.#listener = undefined;
    for (const { sender } of this.#rooms.values()) sender.close();
    this.otherTabs.close();
  }

  /**
   * @param {string} key
   * @returns {Room}
   */
  #enter(key) {
    const ready = cipher(key);
    const sender = new Sender(this.relay, ready, {
      result: (cause) => this.#rooms.has(key) && this.#report(key, cause),
      expectsEcho: () => Boolean(this.#listener?.isOpen) && this.#rooms.has(key) && [...this.#keys.values()].includes(key),
      missedEcho: () => this.#listener?.renew(),
    });
    return { ready, sender };
  }

  #restartListener() {
    if (this.#closed.signal.aborted || this.#keys.size === 0) return;
    this.#listener?.stop();
    this.#listener = undefined;
    if (this.lead.isHeld) {
      this.#listener = new Listener(this.relay, [...this.#keys.keys()], {
        open: (hasGap) => this.#open(hasGap),
        messages: (topic, messages) => this.#hear(this.#keys.get(topic) ?? "", messages),
        failure: (cause) => this.#report("listen", cause),
      });
    }
    this.#tellAttention();
  }

  #tellAttention() {
    this.tell(!this.#listener ? "following" : this.attention.isAway ? "away" : "here");
  }

  #retrySending() {
    for (const { sender } of this.#rooms.values()) sender.retry();
  }

  /** @param {boolean} hasGap */
  #open(hasGap) {
    if (this.#failures.listen) this.#retrySending();
    this.#report("listen");
    if (hasGap) this.tell("connected");
  }

  /**
   * @param {string} key
   * @param {{ body: string, ageMs: number }[]} messages
   */
  async #hear(key, messages) {
    const room = this.#rooms.get(key);
    if (!room) return;
    const { open } = await room.ready;
    const opened = await Promise.all(messages.map(async ({ body, ageMs }) => ({ text: await open(body), ageMs })));
    const heard = opened.filter(({ text }) => text !== undefined);
    for (const { text } of heard) room.sender.confirm(/** @type {string} */ (text));
    if (heard.length > 0) this.tell("heard", key, heard);
  }

  /** @param {Reach | "hidden"} news From the tab that listens. */
  #hearTab(news) {
    if (news !== "hidden") this.#tellReach(news);
    else if (!document.hidden) this.lead.take();
  }

  /**
   * @param {string} job "listen", or the key of the room that is sent to.
   * @param {unknown} [cause] None once it works.
   */
  #report(job, cause) {
    this.#failures[job] = cause;
    const causes = Object.values(this.#failures).filter(Boolean);
    const isSpent = causes.some((cause) => cause instanceof Refused && cause.isForTheDay);
    this.#tellReach(isSpent ? "spent" : causes.some(isOverLimit) ? "busy" : causes.length > 0 ? "unreachable" : "reached");
    if (this.#listener) this.otherTabs.postMessage(this.#reach);
  }

  /** @param {Reach} reach */
  #tellReach(reach) {
    if (reach !== this.#reach) this.tell((this.#reach = reach));
  }

  #goOnline() {
    this.#listener?.renew();
    this.#retrySending();
  }

  #followVisibility() {
    if (document.hidden) {
      this.#hiddenAt = Math.min(this.#hiddenAt, Date.now());
      if (this.#listener) this.otherTabs.postMessage("hidden");
      return;
    }
    if (this.#failures.listen || Date.now() - this.#hiddenAt > SLEEP_MS) this.#listener?.renew();
    this.#hiddenAt = Infinity;
    this.lead.take();
    this.#retrySending();
  }

  async #sayFarewell() {
    const farewell = this.#farewell;
    if (!farewell || !this.#listener || this.#reach !== "reached") return;
    this.#farewell = undefined;
    // A page that heard its own farewell would take it back.
    this.#listener.stop();
    setTimeout(() => this.#restartListener(), LEAVING_MS);
    // Nobody is left to try again.
    await publish(this.relay, farewell.topic, farewell.body).catch(() => {});
  }
}
