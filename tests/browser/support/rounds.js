// Backups of any number of rounds, and what the browser has stored of them.
import { crc32 } from "node:zlib";

const DAY_MS = 86_400_000;

/** Every line of five crosses a cell that is left out here, so no round ends early. */
const CELLS = Array.from({ length: 225 }, (_, index) => [index % 15, Math.floor(index / 15)])
  .filter(([column, row]) => (column + 2 * row) % 5 !== 0)
  .map(([column, row]) => `${"abcdefghijklmno"[column]}${row + 1}`);

/** Rounds of five in a row against Hard, 20 a day up to `end`, each of 40 random moves and a resignation. Each `seed` gives others. */
export function backupOf(count, { seed = 1, end = Date.now() - DAY_MS } = {}) {
  let state = seed;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const round = (_, index) => {
    const id = (BigInt(below(2 ** 31)) << 33n) + BigInt(below(2 ** 31));
    const instant = end - ((count - index) * DAY_MS) / 20;
    const at = `${instant} ${Math.floor(instant / DAY_MS)}`;
    const moves = new Set();
    while (moves.size < 40) moves.add(CELLS[below(CELLS.length)]);
    const [resigns, outcome] = below(2) ? ["oresigns", "win"] : ["xresigns", "loss"];
    return `round ${id} ${id} five-15 x human hard 0 0 0 committed\nchanged ${at}\nmoves ${[...moves].join(" ")} ${resigns}\nended ${at} ${outcome} 1200 0 0`;
  };
  const text = ["tic-tac-toe 4", ...Array.from({ length: count }, round)].join("\n");
  return Buffer.from(`${text}\nend ${crc32(text)}\n`);
}

export const importFile = (game, buffer) => game.$("#import").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer });

/** Waits until the page has read every round, and there are so many. */
export const counted = (game, count) => game.$(`#rounds[data-count="${count}"]`).waitFor({ state: "attached", timeout: 60_000 });

/** Waits until the save names parts of the archive. */
export const archived = (page) =>
  page.waitForFunction(() => Object.entries(localStorage).some(([key, text]) => key.endsWith(":save") && /^state \d+ \d+ \d+ [1-9]/m.test(text)));

/** The count of the archive's parts. */
export const storedParts = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open(`tictactoe:${new URL(".", location.href).pathname}:archive`));
    return resultOf(database.transaction("parts").objectStore("parts").count()).finally(() => database.close());
  });
