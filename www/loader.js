// Runs before the first paint: sets the theme, takes early input, starts the wasm module, and then sets up offline play.
// It gives page code `window.ticTacToe`, and <html> its `data-phase`: see www/page.d.ts. The build puts the files of
// www/loader/ in front of this one, and the whole into each page.

/* global fitWords, holdEarlyInput */
{
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const embedded = query.has("embed");

  // `ultimate.es.html` is the page "ultimate" in Spanish, and some hosts leave `.html` out.
  const [, pageName, namedLanguage] = location.pathname.match(/([^/.]*)(?:\.([a-z]{2}))?(?:\.html)?$/) ?? [];

  /** Runs `read`, which throws where storage is blocked. */
  const stored = (/** @type {() => string | null} */ read) => {
    try {
      return embedded ? null : read();
    } catch {
      return null;
    }
  };

  // A link to English has asked for that, in this tab.
  const pageLanguage = namedLanguage ?? stored(() => sessionStorage.getItem("tictactoe:language"));

  /** Offline, the service worker sends the index for a page that it lacks. */
  const isStandIn = (pageName || "index") !== root.dataset.page;

  // The key is described in docs/formats.md.
  const readSave = () => stored(() => localStorage.getItem(`tictactoe:${new URL(".", location.href).pathname}:save`));
  const save = readSave();

  /** With nothing to go back to, as in a frame, a page opens its game every time. */
  const isNewVisit = () => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return (save === null && history.state === null) || !["reload", "back_forward"].includes(visit?.type);
  };

  /** The page is parsed. This script may run before that or after it. */
  const parsed = document.readyState === "loading" ? new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)) : undefined;

  // The release's files

  const release = new URL(".", new URL(document.getElementById("loader")?.dataset.src ?? "", location.href));

  /** @type {Set<string>} */
  const used = new Set();

  const address = (/** @type {string} */ path) => {
    const { href } = new URL(path, release);
    used.add(href);
    return href;
  };

  /** @type {Map<string, Promise<any>>} */
  const modules = new Map();
  let failedImports = 0;

  const load = (/** @type {string} */ path) => {
    // A browser remembers that an import failed, so the next try needs an address of its own.
    const module = modules.get(path) ?? import(address(path) + (failedImports > 0 ? `?try=${failedImports}` : ""));
    modules.set(path, module);
    return module.catch((cause) => {
      modules.delete(path);
      failedImports += 1;
      throw cause;
    });
  };

  /** @returns {Promise<typeof import("./on-demand/engine/client.js")>} */
  const engine = () => load("on-demand/engine/client.js");

  /** Calls wait here, in order, while the relay's client is being loaded. */
  let relayCalls = Promise.resolve();

  const tellRelay = (/** @type {string} */ name, /** @type {any[]} */ args) => {
    /** @returns {Promise<void>} */
    const call = () =>
      load("on-demand/live/client.js").then(
        (client) => client[name](...args),
        async () => {
          if (name === "listen") args[2]("unreachable");
          await new Promise((resolve) => setTimeout(resolve, 3000));
          await call();
        },
      );
    relayCalls = relayCalls.then(call);
  };

  // The look of the first paint

  /** Keeps the browser's own bars in the colour of the page's background. */
  const followTheme = () => {
    const paint = () => {
      const colours = [root, document.body].map((element) => getComputedStyle(element).backgroundColor);
      const colour = colours.find((colour) => colour !== "rgba(0, 0, 0, 0)");
      if (!colour) return;
      for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", colour);
    };
    new MutationObserver(paint).observe(root, { attributeFilter: ["data-theme"] });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
    paint();
  };

  /** @type {Promise<unknown> | undefined} */
  let styled;

  const addLaterStyles = () => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address("on-demand/styles/all.css") });
    document.head.append(link);
    return new Promise((resolve) => (link.onload = link.onerror = resolve)).then(() => root.toggleAttribute("data-styled", true));
  };

  /** Adds the styles that the first screen does without, once, and then the typeface. Settles when the styles are there. */
  const finishStyles = () => {
    if (styled) return styled;
    styled = root.hasAttribute("data-styled") ? Promise.resolve() : addLaterStyles();
    // Switching only once the face is there spares the text a second change.
    styled.then(() => document.fonts.load("1em Fredoka")).then(() => root.toggleAttribute("data-font", true), () => {});
    return styled;
  };

  /** Puts the page into the language that a value of #language chooses. */
  const speak = async (/** @type {string[]} */ ...choices) => {
    try {
      const [languages] = await Promise.all([load("on-demand/languages.js"), parsed]);
      await languages.speak([...choices, pageLanguage ?? ""]);
    } catch {
      // The markup's language stands in.
    }
  };

  /** The few sentences that the page came with, while they are all that it has. @type {unknown} */
  let firstSentences;
  let lastChoice = "";

  /** The same, and it keeps trying until some whole catalog is there. */
  const speakWhole = async (/** @type {string} */ choice) => {
    await speak((lastChoice = choice));
    while (window.ticTacToe.sentences === firstSentences && lastChoice === choice) {
      await new Promise((resolve) => setTimeout(resolve, 3000));
      await speak(choice);
    }
  };

  const markupLanguage = root.lang.split("-")[0];

  const isInMarkup = (/** @type {string} */ choice) =>
    (choice === "auto" ? (pageLanguage ?? navigator.language) : choice).toLowerCase().split("-")[0] === markupLanguage;

  /** Keeps the page out of sight until it is in the right language. The first screen needs only the page's own sentences. */
  const speakFirst = async (/** @type {string} */ saved) => {
    const asked = query.get("lang") ?? saved;
    if (isInMarkup(asked) && root.dataset.phase === "fresh") return;
    root.toggleAttribute("data-translating", !isInMarkup(asked));
    await speak(asked, saved);
    root.removeAttribute("data-translating");
  };

  /** The first use of each is slow enough to hold up a tap, so it is got over with while the page is idle. */
  const warmUpIntl = () => {
    for (const Service of [Intl.PluralRules, Intl.ListFormat]) window.requestIdleCallback?.(() => new Service(root.lang));
    window.requestIdleCallback?.(() => new Intl.DateTimeFormat(root.lang));
  };

  // Input before the game runs

  /** Whether the address asks for just the board in the markup, and that can take a tap. */
  const opensAsPainted = () => {
    const opensMore = history.state !== null || location.hash !== "" || ["game", "opponent", "moves", "puzzle"].some((name) => query.has(name));
    return root.hasAttribute("data-replies") && !opensMore && !isStandIn && (root.dataset.page === "index" || isNewVisit());
  };

  // Trouble

  /** Shows the sentence that the markup holds under `key`. */
  const giveUp = (/** @type {string} */ key, /** @type {unknown} */ cause) => {
    console.error(cause);
    if (root.dataset.phase === "broken") return;
    root.dataset.phase = "broken";
    document.getElementById("status")?.replaceChildren();
    document.getElementById("error")?.removeAttribute("data-gentle");
    document.getElementById("error")?.replaceChildren(document.querySelector(`[data-say=${key}]`)?.textContent ?? "");
  };

  const reportCrash = (/** @type {unknown} */ cause) => giveUp("crashed", cause);

  /** What the exports have thrown at their callers, who may leave it uncaught. */
  const refusals = new WeakSet();

  /** @param {Function} exported */
  const notingRefusals = (exported) => (/** @type {unknown[]} */ ...args) => {
    try {
      return exported(...args);
    } catch (error) {
      if (error instanceof Error && error.name === "Error") refusals.add(error);
      throw error;
    }
  };

  addEventListener("error", ({ error }) => {
    const cameThroughWasm = error instanceof WebAssembly.RuntimeError || error?.stack?.includes(`${release}tictactoe`);
    if (cameThroughWasm && !refusals.has(error)) reportCrash(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && reportCrash(reason));

  // Starting

  /** @param {RequestCache} cache */
  const fetchWasm = async (cache) => {
    // These options match the page's preload link, so the file is fetched once.
    const wasm = await fetch(address("tictactoe_bg.wasm"), { mode: "no-cors", credentials: "include", cache });
    // Streaming needs the right type, which not every host sends.
    return { module_or_path: wasm.headers.get("Content-Type") === "application/wasm" ? wasm : await wasm.arrayBuffer() };
  };

  const start = async () => {
    await parsed;
    window.ticTacToe.sentences ??= firstSentences = JSON.parse(document.getElementById("sentences")?.textContent ?? "");
    followTheme();
    fitWords();
    requestAnimationFrame(warmUpIntl);
    // Anything but the first screen needs all the styles before it is shown.
    if (root.dataset.phase === "restoring") finishStyles();
    const [{ default: init, analyse, choose }, wasm] = await Promise.all([load("tictactoe.js"), fetchWasm("default")]);
    await Promise.all([styled, spoken]);
    await init(wasm).catch(async (/** @type {unknown} */ cause) => {
      if (!(cause instanceof WebAssembly.CompileError)) throw cause;
      // The HTTP cache may hold a bad copy from a host that has since been mended.
      await init(await fetchWasm("reload"));
    });
    window.wasmBindings = {
      analyse: notingRefusals(analyse),
      choose: notingRefusals(choose),
      think: async (game, moves, options) => (await engine()).think(game, moves, options),
    };
    root.dataset.phase = "running";
    early.release();
    finishStyles();
  };

  /** Safari, and every browser on an iPhone or iPad, does so after a week without a visit, except in an installed app. */
  const clearsStorage = () =>
    !embedded && /AppleWebKit/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent) && !matchMedia("(display-mode: standalone)").matches;

  const keepOffline = async () => {
    const workers = navigator.serviceWorker;
    if (embedded || !workers) return;
    // Firefox would ask the player, where other browsers decide for themselves.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    const askToRestock = () => workers.controller?.postMessage([location.href, ...used]);
    workers.addEventListener("controllerchange", askToRestock);
    askToRestock();
    await (await workers.register("service-worker.js")).update();
  };

  root.dataset.theme = save?.match(/^theme (\w+)/m)?.[1] ?? "system";
  root.dataset.phase = save === null && opensAsPainted() ? "fresh" : "restoring";
  root.toggleAttribute("data-embed", embedded);
  root.toggleAttribute("data-stand-in", isStandIn);
  window.visualViewport?.addEventListener("resize", () => root.toggleAttribute("data-zoomed", Number(window.visualViewport?.scale) > 1.05));
  const early = holdEarlyInput(finishStyles, () => readSave() !== null);
  window.ticTacToe = {
    address,
    fetchText: async (path) => (await fetch(address(path), { signal: AbortSignal.timeout(15_000) })).text(),
    clearsStorage,
    earlyMoves: early.moves,
    heldFor: early.waited,
    isNewVisit,
    load,
    playSound: (cue) => void load("on-demand/sound.js").then(({ play }) => play(cue), () => {}),
    reload: () => void load("on-demand/reload.js").then(({ reload }) => reload(), () => location.reload()),
    reportCrash,
    speak: speakWhole,
    tellRelay,
    askArchive: async (name, args) => (await load("on-demand/archive.js"))[name](...args),
    askEngine: async (name, args, isLong) => (await engine()).askEngine(name, args, isLong),
    interruptEngine: () => void engine().then((client) => client.interrupt()),
  };
  const spoken = speakFirst(save?.match(/^language (\S+)/m)?.[1] ?? "auto");
  start()
    .catch((cause) => giveUp("load_failed", cause))
    .then(keepOffline)
    // Without a service worker the game still plays, online.
    .catch(() => {});
}
