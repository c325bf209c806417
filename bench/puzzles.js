// The proofs of the deep games' puzzles.
import { runTool } from "./native.js";

export function* puzzles() {
  for (const game of ["ultimate", "five-15"]) {
    const [proven, all] = runTool("puzzles", "puzzles", "check", game, `www/on-demand/puzzles/${game}.txt`)[0].map(Number);
    yield [`Puzzles of \`${game}\` in which just one move wins in time`, `${proven} of ${all}`, "all, and at least 500", proven === all && all >= 500];
  }
}
