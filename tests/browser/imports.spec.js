// The check on the direction of imports fails when it should, and only then.
import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

function check(file, source) {
  const folder = test.info().outputPath("src");
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, "lib.rs"), "pub use board::Mark;\npub use library::{Error, Solver};");
  writeFileSync(join(folder, file), source);
  return spawnSync("node", ["scripts/lib/check-imports.js", folder], { encoding: "utf8" });
}

const WRONG = {
  "a plain path": ["games/moves.rs", "fn f() { crate::view::show() }", "uses view"],
  "a group": ["games/moves.rs", "use crate::{board, view};", "uses view"],
  "a nested group over several lines": ["games/moves.rs", "use crate::{\n  board::{A, B},\n  play::Match,\n};", "uses play"],
  "super from a top file": ["board.rs", "use super::games::Game;", "uses games"],
  "super from mod.rs": ["games/mod.rs", "use super::{board, coach};", "uses coach"],
  "super twice": ["games/moves.rs", "use super::{queue, super::session};", "uses session"],
  "super after an inline module": ["board.rs", "mod a { fn f() {} }\nuse super::games;", "uses games"],
  "an export of the crate": ["games/moves.rs", "use crate::Solver;", "uses library"],
  "a glob": ["games/moves.rs", "use crate::*;", "uses the whole crate"],
  "the browser": ["view/mod.rs", "use gloo_timers::callback;", "uses gloo_timers"],
  "an unlisted module": ["extra.rs", "", "has no place"],
};

const RIGHT = {
  "earlier modules": ["view/board.rs", "use crate::{Mark, games::{view, Game}};\nuse crate::play::session;"],
  "a sibling named like a later module": ["games/moves.rs", "use super::view;"],
  "an inline module's parent": ["board.rs", "mod tests { use super::*; }"],
  "comments and strings": ["board.rs", '// crate::view\nconst A: (char, &str) = (\'"\', "crate::view");'],
  "the browser in its own module": ["browser/dom.rs", "use web_sys::Window;"],
};

for (const [name, [file, source, fault]] of Object.entries(WRONG)) {
  test(`check-imports refuses ${name}`, () => {
    expect(check(file, source)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${file} ${fault}`) });
  });
}

for (const [name, [file, source]] of Object.entries(RIGHT)) {
  test(`check-imports accepts ${name}`, () => {
    expect(check(file, source)).toMatchObject({ status: 0, stderr: "" });
  });
}
