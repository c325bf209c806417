// The pauses between failed tries.
import { Refused } from "./ntfy.js";

const FIRST_MS = 500;
const LONGEST_MS = 30_000;
/** After a refusal. A busy relay allows one more request every five seconds, shared by all pages at one address. */
const FIRST_REFUSED_MS = 5000;
const LONGEST_REFUSED_MS = 120_000;

export const isOverLimit = (/** @type {unknown} */ cause) => cause instanceof Refused && cause.status === 429;

/** Each pause is longer than the last. One can be cut short, unless the relay has asked for it. */
export class Backoff {
  failures = 0;
  cutShort = () => {};

  /** @param {unknown} cause */
  wait(cause) {
    const jitter = 1 + Math.random() / 2;
    if (!isOverLimit(cause)) return this.pause(Math.min(FIRST_MS * 1.5 ** this.failures++, LONGEST_MS) * jitter);
    // Nobody knows when a spent day ends. It may be in a moment, so that too is tried soon, and then every few minutes.
    const own = Math.min(FIRST_REFUSED_MS * 2 ** this.failures++, LONGEST_REFUSED_MS) * jitter;
    return new Promise((resolve) => setTimeout(resolve, /** @type {Refused} */ (cause).retryMs || own));
  }

  /** @param {number} ms */
  pause(ms) {
    return new Promise((resolve) => setTimeout((this.cutShort = () => resolve(undefined)), ms));
  }
}
