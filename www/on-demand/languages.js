// Puts the page into a language, and gives the game that language's whole catalog in place of the few sentences that the
// page came with. The languages are the options of #language.

/** A catalog that has not come by then is given up on, and the present language stays. */
const TIMEOUT_MS = 8000;

/** Where the markup names a key: its attribute, and the property that shows its sentence. */
const PLACES = /** @type {const} */ ([
  ["data-say", "textContent"],
  ["data-say-label", "ariaLabel"],
]);

const LAST_KEY = "tictactoe:spoken";

/** Counts the calls, so that a slow catalog does not replace a later choice. */
let calls = 0;

/** The language whose catalog has been fetched. */
let fetched = "";

/** The option of the first choice that there is one for, or else of the first such language of the browser's. */
function optionFor(/** @type {string[]} */ choices) {
  const options = [.../** @type {HTMLSelectElement} */ (document.getElementById("language")).options].filter(({ lang }) => lang);
  const wanted = [...choices, ...navigator.languages, "en"].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return wanted.map((tag) => options.find(({ value }) => value === tag)).find(Boolean);
}

/** @returns {Promise<Record<string, string> | undefined>} */
async function fetchCatalog(/** @type {string} */ id) {
  try {
    const response = await fetch(window.ticTacToe.address(`languages/${id}.json`), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

/** Runs `use`, which throws where storage is blocked. */
function remembered(/** @type {(storage: Storage) => string | null | void} */ use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** A page that cannot have the language `failed` goes on in the one that this tab spoke last, or else in its markup's. */
async function fallBack(/** @type {HTMLOptionElement} */ failed) {
  const { lang } = document.documentElement;
  const last = remembered((storage) => storage.getItem(LAST_KEY));
  if (failed.lang !== lang) await speak(last && last !== failed.value ? [last] : [lang]);
}

/** What the game has not yet taken over is found by its words: a sentence, and for an opponent the dots after it. */
function translateFirstView(/** @type {Record<string, string>} */ sentences) {
  const translations = new Map(Object.entries(window.ticTacToe.sentences ?? {}).map(([key, sentence]) => [sentence, sentences[key]]));
  const translated = (/** @type {string} */ text) => text.replace(/^[^●\u2066]*[^●\u2066 ]/, (words) => translations.get(words) ?? words);
  for (const element of document.querySelectorAll("#status [data-slot], #rules-note > *, #opponent > *")) {
    element.textContent = translated(element.textContent ?? "");
  }
  for (const box of document.querySelectorAll("input")) if (box.matches(".player > *")) box.defaultValue = translated(box.defaultValue);
}

/**
 * @param {string[]} choices Ids of languages, most wanted first. Any other text is passed over.
 * @returns {Promise<void>}
 */
export async function speak(choices) {
  const [call, option, root] = [++calls, optionFor(choices), document.documentElement];
  const failure = /** @type {HTMLElement} */ (document.getElementById("language-failed"));
  failure.hidden = true;
  if (!option || option.lang === fetched) return;
  const sentences = await fetchCatalog(option.value);
  if (call !== calls) return;
  if (!sentences && !fetched) await fallBack(option);
  failure.hidden = Boolean(sentences);
  if (!sentences) return;
  remembered((storage) => storage.setItem(LAST_KEY, option.value));
  if (root.dataset.phase !== "running") translateFirstView(sentences);
  window.ticTacToe.sentences = sentences;
  fetched = option.lang;
  if (option.lang === root.lang) return;
  root.lang = option.lang;
  root.dir = option.dir || "ltr";
  for (const [attribute, property] of PLACES) {
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      element[property] = sentences[element.getAttribute(attribute) ?? ""];
    }
  }
}
