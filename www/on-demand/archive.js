// Keeps the archive's parts in IndexedDB, each a text under the key [epoch, number]. docs/formats.md describes them.

const STORE = "parts";

/** Reading so many holds a slow phone up for less than a frame or two. */
const PARTS_AT_ONCE = 2;

/** Some browsers never answer while their storage is in trouble. */
const TIMEOUT_MS = 10_000;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(`tictactoe:${new URL(".", location.href).pathname}:archive`);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS));
  const database = await Promise.race([resultOf(request), timeout]);
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/**
 * Does some work in one transaction, and settles once that is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function inTransaction(mode, work) {
  try {
    const transaction = (await (opened ??= open())).transaction(STORE, mode, { durability: "strict" });
    const timer = setTimeout(() => transaction.abort(), 6 * TIMEOUT_MS);
    const done = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject })).finally(() => clearTimeout(timer));
    return (await Promise.all([work(transaction.objectStore(STORE)), done]))[0];
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

const partsAfter = (/** @type {number} */ epoch, /** @type {number} */ after) => IDBKeyRange.bound([epoch, after + 1], [epoch, Infinity]);

/** @returns {Promise<{ number: number, text: string }[]>} The next few parts. */
export const read = (/** @type {number} */ epoch, /** @type {number} */ after) =>
  inTransaction("readonly", (store) => resultOf(store.getAll(partsAfter(epoch, after), PARTS_AT_ONCE)));

/** Numbers the texts on from `after`, or from the last that another tab has added. Returns the last number. */
export const add = (/** @type {number} */ epoch, /** @type {number} */ after, /** @type {string[]} */ texts) =>
  inTransaction("readwrite", async (store) => {
    const last = await resultOf(store.openKeyCursor(partsAfter(epoch, after), "prev"));
    let number = last ? /** @type {number[]} */ (last.key)[1] : after;
    for (const text of texts) store.add({ number: ++number, text }, [epoch, number]);
    return number;
  });

/** Deletes the parts of all earlier epochs. */
export const sweep = (/** @type {number} */ epoch) =>
  inTransaction("readwrite", (store) => resultOf(store.delete(IDBKeyRange.upperBound([epoch]))));
