// Runs before the first paint: sets the theme, holds on to early clicks, starts the wasm module, and
// then sets up offline play.
{
  /** The release's files, as named by the preload links that Trunk writes at the end of the head. */
  const preloaded = (/** @type {string} */ selector) =>
    /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;

  const applySavedTheme = () => {
    try {
      // The key and the line are described in docs/formats.md.
      const save = localStorage.getItem(`tictactoe:${new URL(".", location.href).pathname}:save`);
      document.documentElement.dataset.theme = save?.match(/^theme (\w+)/m)?.[1] ?? "system";
    } catch {
      // Storage is blocked, so the system's theme stands.
    }
  };

  /**
   * Notes clicks and changes until the game runs.
   * @returns {() => void} Stops, and plays them.
   */
  const holdEarlyInput = () => {
    /** @type {(() => void)[]} */
    const held = [];
    const hold = (/** @type {Event} */ event) => {
      const target = /** @type {HTMLInputElement} */ (event.target);
      const button = target.closest("button");
      if (event.type === "change") {
        const state = target.type === "checkbox" ? { checked: target.checked } : { value: target.value };
        held.push(() => Object.assign(target, target.files ? {} : state).dispatchEvent(new Event("change")));
      } else if (button && !button.hasAttribute("popovertarget")) {
        button.dataset.pending = "";
        held.push(() => {
          delete button.dataset.pending;
          button.click();
        });
      }
    };
    const holding = new AbortController();
    for (const type of ["click", "change"]) addEventListener(type, hold, { signal: holding.signal });
    return () => {
      holding.abort();
      for (const replay of held) replay();
    };
  };

  const start = async () => {
    const playEarlyInput = holdEarlyInput();
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const [bindings, wasm] = await Promise.all([
      import(preloaded("link[rel=modulepreload]")),
      fetch(preloaded("link[as=fetch]")),
    ]);
    // Streaming needs the right type, which not every host sends.
    const streams = wasm.headers.get("Content-Type") === "application/wasm";
    await bindings.default({ module_or_path: streams ? wasm : await wasm.arrayBuffer() });
    Object.assign(window, { wasmBindings: bindings });
    playEarlyInput();
  };

  const reportFailure = (/** @type {unknown} */ cause) => {
    document.getElementById("status")?.replaceChildren();
    document
      .getElementById("error")
      ?.replaceChildren("The game could not load. Check the connection and reload. It needs WebAssembly.");
    console.error(cause);
  };

  const keepOffline = async () => {
    // Firefox would ask the player, where other browsers decide for themselves.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    await (await navigator.serviceWorker?.register("service-worker.js"))?.update();
  };

  applySavedTheme();
  // Without a service worker the game still plays, online.
  start().catch(reportFailure).then(keepOffline).catch(() => {});
}
