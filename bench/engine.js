// The strength of Ultimate's engine, natively. The environment variable GAMES shortens the matches.
import { matchRow, runNative } from "./native.js";

export function* engine() {
  const [wins, draws, losses, ours, theirs, speed] = runNative("rival", process.env.GAMES ?? "200")[0].map(Number);
  yield matchRow("The engine against `board-game`’s tree search", [wins, draws, losses], 85);
  yield ["Mean time for a move in that match", `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms`];
  yield ["Nodes a second in that match", `${(speed / 1e6).toFixed(1)} million`];
}
