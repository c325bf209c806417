// Gets one room's messages to the relay. Each holds all that its sender knows, so only the newest has to get through.
import { Backoff } from "./backoff.js";
import { publish } from "./ntfy.js";

/** A message that has not come back from the relay by then is looked for, and then sent again. */
const ECHO_MS = 3000;
/** After a room has been left, its last message is tried so many times. */
const LAST_TRIES = 8;

export class Sender {
  #backoff = new Backoff();
  /** The message that has yet to come back from the relay. @type {string | undefined} */
  #unconfirmed;
  #isRunning = false;
  #isFailing = false;
  #isClosed = false;

  /**
   * @param {string} relay
   * @param {Promise<{ topic: string, seal: (text: string) => Promise<string> }>} ready
   * @param {object} on
   * @param {(cause?: unknown) => void} on.result With no cause once sending works.
   * @param {() => boolean} on.expectsEcho
   * @param {() => void} on.missedEcho
   */
  constructor(relay, ready, on) {
    this.relay = relay;
    this.ready = ready;
    this.on = on;
  }

  /** @param {string} text */
  async send(text) {
    this.#unconfirmed = text;
    if (!this.#isFailing) this.#backoff.cutShort();
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#unconfirmed !== undefined && !(this.#isClosed && this.#backoff.failures >= LAST_TRIES)) {
      await this.#try(this.#unconfirmed);
    }
    this.#isRunning = false;
    // A message can arrive even though the answer to its request is lost.
    this.#report();
  }

  /** @param {string} text A message that the relay has delivered. */
  confirm(text) {
    if (text !== this.#unconfirmed) return;
    this.#unconfirmed = undefined;
    this.#backoff.cutShort();
  }

  /** The network or the relay is back. */
  retry() {
    if (this.#isFailing) this.#backoff.cutShort();
  }

  close() {
    [this.#isClosed, this.#backoff.failures] = [true, 0];
  }

  /** @param {unknown} [cause] */
  #report(cause) {
    this.#isFailing = cause !== undefined;
    this.on.result(cause);
  }

  /** @param {string} text */
  async #try(text) {
    try {
      const { topic, seal } = await this.ready;
      await publish(this.relay, topic, await seal(text));
      this.#report();
      await this.#awaitEcho(text);
    } catch (cause) {
      this.#report(cause);
      await this.#backoff.wait(cause);
    }
  }

  /** @param {string} text */
  async #awaitEcho(text) {
    const isMissing = () => this.#unconfirmed === text;
    if (!this.on.expectsEcho()) this.confirm(text);
    if (isMissing()) await this.#backoff.pause(ECHO_MS);
    if (isMissing()) this.on.missedEcho();
    if (isMissing()) await this.#backoff.pause(ECHO_MS);
    if (isMissing()) await this.#backoff.wait(undefined);
    else this.#backoff.failures = 0;
  }
}
