// What www/loader.js gives the page. It also sets these on <html>, before the first paint:
//
//   data-theme   the saved theme
//   data-embed   with `?embed`
//   data-stand-in   where the markup is the index's, in place of the page in the address
//   data-phase   `fresh` while the markup's empty board is the true one, or `restoring` while a save, link or query is
//                about to replace it; then `running`, or `broken` once only a reload helps
//
// It adds `data-styled` once the styles that load on demand have arrived or failed, `data-font` for the typeface, and
// `data-zoomed` while a pinch has enlarged the page.

type ThinkOptions = { level: string } | { ms: number };

interface Window {
  ticTacToe: {
    /** This release's address for a file that loads on demand, given its path under www/. */
    address(path: string): string;
    /** What the export `name` of on-demand/archive.js returns for `args`. */
    askArchive(name: string, args: unknown[]): Promise<unknown>;
    /** Whether this browser clears a site's storage after a week without a visit. */
    clearsStorage(): boolean;
    /** The written moves that both sides have made before the game ran. No reply is looked up after this call. */
    earlyMoves(): string;
    /** The text that the host sends for such a path, whatever its status. */
    fetchText(path: string): Promise<string>;
    /** While the game is starting, how many milliseconds an early tap has waited for its reply. Otherwise 0. */
    heldFor(): number;
    /** Whether the page was come to afresh, and not by a reload, Back or Forward. */
    isNewVisit(): boolean;
    /** Imports the module at such a path. After a failure, the next call tries again. */
    load(path: string): Promise<any>;
    /**
     * What the engine's export `name` returns for `args`. While one question runs only the newest further one waits,
     * and one that it replaces rejects with an error named `AbortError`. One that `isLong` may take any time.
     */
    askEngine(name: string, args: unknown[], isLong?: boolean): Promise<unknown>;
    /** Ends the long question that is running or waiting, which then rejects. */
    interruptEngine(): void;
    /** Puts the markup into the language that a value of #language chooses, and sets `sentences`. It never rejects. */
    speak(choice: string): Promise<void>;
    /** The catalog in use, once the page is parsed. */
    sentences?: Record<string, string>;
    /** Calls the export `name` of the relay's client, on-demand/live/client.js, once that has loaded. */
    tellRelay(name: string, args: unknown[]): void;
    /** Plays one of the cues of on-demand/sound.js. */
    playSound(cue: string): void;
    /** Fetches the newest release, if there is one, and then reloads the page. */
    reload(): void;
    /** Logs the cause, and tells the player that a reload brings the game back. */
    reportCrash(cause: unknown): void;
  };
  /** The promised exports, once the game is running. See docs/interfaces.md. */
  wasmBindings: {
    analyse(game: string, moves: string): unknown;
    choose(game: string, moves: string, level: string): string;
    think(game: string, moves: string, options: ThinkOptions): Promise<unknown>;
  };
}
