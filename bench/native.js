// Running the benchmark's native programs, and wording their matches.
import { execFileSync } from "node:child_process";

export const runNative = (...command) => run(["--release", "--manifest-path", "bench/native/Cargo.toml"], ...command);
export const runTool = (crate, ...command) => run(["--profile", "engine", "--package", crate], ...command);

/** Runs a program of the crate that these options of cargo pick, and returns the words of each line that it prints. */
function run(options, program, ...args) {
  const cargo = ["run", "--quiet", ...options, "--bin", program];
  const output = execFileSync("cargo", [...cargo, "--", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  return String(output).trim().split("\n").map((line) => line.split(" "));
}

export function matchRow(measure, [wins, draws, losses], least, most = 100) {
  const games = wins + draws + losses;
  const percent = (100 * (wins + draws / 2)) / games;
  const result = `${percent.toFixed(1)}%: ${wins} won, ${draws} drawn, ${losses} lost`;
  return [`${measure}, ${games} games`, result, most < 100 ? `${least}% to ${most}%` : `at least ${least}%`, percent >= least && percent <= most];
}
