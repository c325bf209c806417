// Run by scripts/bench. docs/performance.md describes the method.
import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { host } from "../tests/browser/support/server.js";
import { analysis } from "./analysis.js";
import { classroom } from "./classroom.js";
import { clicks } from "./clicks.js";
import { engine } from "./engine.js";
import { five, four } from "./grid.js";
import { interfaces } from "./interfaces.js";
import { ladder } from "./ladder.js";
import { live } from "./live.js";
import { load } from "./load.js";
import { celebration, endurance } from "./play.js";
import { puzzles } from "./puzzles.js";
import { rounds } from "./rounds.js";
import { solver } from "./solver.js";
import { worker } from "./worker.js";

const parts = { load, clicks, rounds, analysis, celebration, solver, interfaces, worker, live, classroom, endurance, engine, five, four, ladder, puzzles };
// An argument with a slash is the path of an opposing engine for five in a row.
const opponent = process.argv.slice(2).find((argument) => argument.includes("/"));
const named = process.argv.slice(2).filter((argument) => argument !== opponent);
const chosen = named.length > 0 ? named : Object.keys(parts);
if (!chosen.every((part) => part in parts)) throw new Error(`The parts are: ${Object.keys(parts).join(", ")}.`);
const browser = await chromium.launch(launchOptions);
const site = await host({ gzip: true });

console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}\n`);
console.log("| Measure | Result | Target | Holds |\n| --- | --- | --- | --- |");
for (const part of chosen) {
  for await (const [measure, result, target = "", holds] of parts[part](browser, site, opponent)) {
    console.log(`| ${measure} | ${result} | ${target} | ${holds === undefined ? "" : holds ? "yes" : "NO"} |`);
  }
}
await browser.close();
await site.close();
