// Keeps every sentence whole. The words over the board have a place of a fixed height, so that the board stays still.
// Words that are too long for it are set smaller, and only if that is not enough does the board make room.

/* exported fitWords */

function fitWords() {
  const SIZES = ["1", "0.85", "0.7", "0.55", "0.4"];
  const [play, words, lead] = ["play", "words", "lead"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

  /** The styles give a `min-height` to whichever of the two is that place. */
  const excess = () => Math.max(...[words, lead].map((box) => Math.floor(box.offsetHeight - parseFloat(getComputedStyle(box).minHeight)) || 0));

  const fitsAt = (/** @type {string} */ size) => {
    words.style.setProperty("--fit", size);
    return excess() <= 0;
  };

  let frame = 0;
  const fit = () => {
    frame = 0;
    play.style.removeProperty("--extra");
    if (!SIZES.some(fitsAt)) play.style.setProperty("--extra", `${excess()}px`);
  };
  const fitSoon = () => (frame ||= requestAnimationFrame(fit));

  const changes = new MutationObserver(fitSoon);
  changes.observe(words, { subtree: true, childList: true, attributeFilter: ["hidden"] });
  changes.observe(play, { attributeFilter: ["data-note", "data-facing", "data-typing"] });
  changes.observe(document.documentElement, { attributes: true });
  addEventListener("resize", fitSoon);
  fitSoon();
}
