// Picks the one tab of a browser that listens to the relay: the last that came into view or sent something.

export class Lead {
  isHeld = false;
  /** Ends the present request for the lock, whether it is waiting or granted. */
  #withdraw = () => {};

  /**
   * @param {string} name
   * @param {AbortSignal} closed
   * @param {() => void} changed
   */
  constructor(name, closed, changed) {
    this.name = name;
    this.closed = closed;
    this.changed = changed;
    closed.addEventListener("abort", () => this.#withdraw());
    this.#request(!document.hidden);
  }

  take() {
    if (!this.isHeld) this.#request(true);
  }

  /** @param {boolean} steal */
  #request(steal) {
    this.#withdraw();
    if (this.closed.aborted) return;
    const request = new AbortController();
    this.#withdraw = () => request.abort();
    const hold = () => {
      if (request.signal.aborted) return undefined;
      this.#set(true);
      return new Promise((resolve) => request.signal.addEventListener("abort", resolve));
    };
    // A lock that another tab has stolen rejects. This one then waits for its turn.
    navigator.locks.request(this.name, steal ? { steal } : { signal: request.signal }, hold).catch(() => {
      if (request.signal.aborted) return;
      this.#set(false);
      this.#request(false);
    });
  }

  /** @param {boolean} isHeld */
  #set(isHeld) {
    this.isHeld = isHeld;
    this.changed();
  }
}
