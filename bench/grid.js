// The strength of the engine for four and five in a row, natively. The environment variable GAMES shortens the
// matches, and FIVE_WINS names a file of positions that are known to be won.
import { execFileSync } from "node:child_process";
import { matchRow, runNative, runTool } from "./native.js";

export function* five() {
  execFileSync("cargo", ["build", "--quiet", "--profile", "engine", "--package", "grid"]);
  const players = ["target/engine/brain", "100", "pbrain-figrid", "1000"];
  const [results] = runTool("grid", "duel", "bench/five-openings.txt", process.env.GAMES ?? "40", ...players);
  yield matchRow("Five in a row at 100 ms a move, against `figrid` at 1 s", results.map(Number), 95);
  if (!process.env.FIVE_WINS) return;
  const [all, proven, won] = runTool("grid", "wins", process.env.FIVE_WINS)[0].map(Number);
  const result = `${proven} of ${all} proven, and ${won} of those won against Master`;
  yield ["Known wins, at 1 s each", result, "at least 95% proven, and all won", proven >= 0.95 * all && won === proven];
}

export function* four() {
  for (const [game, side, ...results] of runNative("unbeaten", process.env.GAMES ?? "100")) {
    const [wins, draws, losses] = results.map(Number);
    const mustWin = game === "four-6";
    const measure = `Master as ${side} in \`${game}\` against all levels`;
    yield [measure, `${wins} won, ${draws} drawn, ${losses} lost`, mustWin ? "all won" : "no loss", losses === 0 && !(mustWin && draws)];
  }
}
