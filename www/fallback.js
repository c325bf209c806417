// A strict content security policy blocks the styles and the loader that are inside the page. This script then fetches
// them as files, and keeps the page out of sight until they are there.
{
  const [styles, loader] = ["first-styles", "loader"].map((id) => /** @type {HTMLStyleElement} */ (document.getElementById(id)));
  const src = loader.dataset.src ?? "";

  /** Adds an element after the page's own styles, and settles once its file has loaded or failed. */
  const add = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    new Promise((done) => styles.after(Object.assign(document.createElement(tag), properties, { onload: done, onerror: done })));

  const fetchBlocked = async () => {
    document.documentElement.hidden = true;
    if (!window.ticTacToe) add("link", { rel: "preload", as: "script", href: src });
    if (!styles.sheet) await add("link", { rel: "stylesheet", href: src.replace("loader.js", "styles/all.css") });
    if (!window.ticTacToe) await add("script", { src });
    document.documentElement.hidden = false;
  };
  if (!styles.sheet || !window.ticTacToe) fetchBlocked();
}
