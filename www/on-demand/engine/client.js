// The page's side of the engine's workers: one for the match, and one for the export `think`.

/** How long the first try and the second may take, loading included, before the worker counts as hung. */
const PATIENCE_MS = [15_000, 60_000];

/** The most that `think` may be asked to spend. */
const LONGEST_THOUGHT_MS = 60_000;

/** A long question gets a day. */
const LONG_MS = 86_400_000;

/** @typedef {import("./worker.js").Reply} Reply */

/** A worker that starts when it is needed, and is replaced when it fails. It takes one question at a time. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {((reply: Reply) => void) | undefined} */
  #settle;

  /** A search cannot hear messages, so its worker has to go. */
  interrupt() {
    this.#stop();
    this.#settle?.({ refused: "It was interrupted." });
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** As `ask`, once all earlier questions have been answered. @type {Engine["ask"]} */
  askInTurn(name, args, extraMs) {
    const ask = () => this.ask(name, args, extraMs);
    return (this.#last = this.#last.then(ask, ask));
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {number} extraMs Time that the question itself asks for.
   */
  async ask(name, args, extraMs = 0) {
    let cause;
    for (const patience of PATIENCE_MS) {
      const reply = await this.#exchange({ name, args }, patience + extraMs);
      if ("value" in reply) return reply.value;
      if ("refused" in reply) throw new Error(reply.refused);
      cause = reply.broken;
      this.#stop();
    }
    throw new Error(`The engine failed. ${cause}`);
  }

  /**
   * @param {object} question
   * @param {number} limitMs
   * @returns {Promise<Reply>}
   */
  #exchange(question, limitMs) {
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    /** @type {number | undefined} */
    let timer;
    return new Promise((resolve) => {
      this.#settle = resolve;
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
        event.preventDefault();
        resolve({ broken: "Its worker could not run." });
      };
      worker.postMessage(question);
      timer = setTimeout(resolve, limitMs, { broken: "It did not answer." });
    }).finally(() => clearTimeout(timer));
  }
}

const matchEngine = new Engine();
/** @type {{ isLong: boolean } | undefined} */
let running;
/** @type {{ isLong: boolean, start: () => void, drop: (cause: Error) => void } | undefined} */
let waiting;

function dropWaiting() {
  waiting?.drop(new DOMException("A newer question took its place.", "AbortError"));
  waiting = undefined;
}

/** @type {Window["ticTacToe"]["askEngine"]} */
export async function askEngine(name, args, isLong = false) {
  if (running) {
    dropWaiting();
    await new Promise((resolve, drop) => (waiting = { isLong, start: () => resolve(undefined), drop }));
  }
  running = { isLong };
  try {
    return await matchEngine.ask(name, args, isLong ? LONG_MS : 0);
  } finally {
    running = waiting;
    waiting?.start();
    waiting = undefined;
  }
}

/** @type {Window["ticTacToe"]["interruptEngine"]} */
export function interrupt() {
  if (waiting?.isLong) dropWaiting();
  if (running?.isLong) matchEngine.interrupt();
}

const exportEngine = new Engine();

/** @type {Window["wasmBindings"]["think"]} */
export async function think(game, moves, options) {
  const { level, ms } = Object(options);
  if ((level === undefined) === (ms === undefined)) throw new Error("The options must be either { level } or { ms }.");
  if (ms !== undefined && !(typeof ms === "number" && ms > 0 && ms <= LONGEST_THOUGHT_MS)) {
    throw new Error(`The option ms must be a number above 0, and at most ${LONGEST_THOUGHT_MS}.`);
  }
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const [nodes, ...line] = /** @type {[number, ...string[]]} */ (await exportEngine.askInTurn("think", [game, moves, seed, level, ms], ms));
  return { move: line[0], nodes, line: line.join(" ") };
}
