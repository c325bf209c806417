// What is handed to others works outside this checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isHealthy } from "./support/relay.js";
import { filesOf } from "./support/releases.js";
import { host } from "./support/server.js";
import { TWO, expect, test } from "./support/test.js";

// These compile, so they run one at a time, and share a build folder that outlasts the run.
test.describe.configure({ mode: "default", timeout: 900_000 });
const env = { ...process.env, RELAY: undefined, CARGO_TARGET_DIR: resolve("target/shipping") };
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const NAME = `tictactoe-${readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m)[1]}`;

let outside;
test.beforeEach(() => (outside = mkdtempSync(join(tmpdir(), "tictactoe-"))));
test.afterEach(() => rmSync(outside, { recursive: true }));

/** The URL of a repository that holds the files as they are now, committed or not. */
function repository() {
  const origin = join(outside, "origin");
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const file of files.filter(existsSync)) cpSync(file, join(origin, file));
  run(origin, "git", "init");
  run(origin, "git", "add", ".");
  run(origin, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-m", "Copy");
  return pathToFileURL(origin).href;
}

/** Builds each example as a crate of its own that depends on ours, and plays with it. */
function expectLibraryWorks(source) {
  const crate = join(outside, "user");
  mkdirSync(join(crate, "src"), { recursive: true });
  writeFileSync(join(crate, "Cargo.toml"), `[package]\nname = "user"\nedition = "2024"\n[dependencies]\ntictactoe = { ${source} }\n`);
  cpSync("examples/play.rs", join(crate, "src/main.rs"));
  const input = "x\n1\n2\n3\n4\n5\n6\n7\n8\n9\n";
  const output = execFileSync("cargo", ["run", "--quiet", "classic", "perfect"], { cwd: crate, env, input, encoding: "utf8" });
  expect(output).toMatch(/not a cell number.*O plays 5.*O wins/s);
  cpSync("examples/bot.rs", join(crate, "src/main.rs"));
  const [, ...results] = run(crate, "cargo", "run", "--quiet").match(/won (\d+), drew (\d+) and lost (\d+)/);
  expect(results.reduce((sum, count) => sum + Number(count), 0)).toBe(20);
  expect(run(crate, "cargo", "tree")).not.toMatch(/wasm|-sys/);
}

test("the archive runs wherever it is unpacked, and names no path of this machine", async ({ game }) => {
  run(outside, "tar", "-xzf", resolve(`target/${NAME}.tar.gz`));
  const site = await host({ mounts: { "/": outside } });
  await game.open(TWO, `${site.url}${NAME}/`);
  await game.play("1 4 2 5 3");
  expect(await game.score()).toBe("1 0 0");
  await site.close();
  for (const file of filesOf(join(outside, NAME))) {
    const text = readFileSync(join(outside, NAME, file), "latin1");
    expect([resolve("."), `${homedir()}/.`, "registry/src"].filter((path) => text.includes(path))).toEqual([]);
  }
});

test("a clone, even with autocrlf, runs with scripts/serve, and no cache hides an edit", async ({ game, page, problems }) => {
  run(outside, "git", "clone", "--config", "core.autocrlf=true", repository(), "clone");
  const server = spawn(join(outside, "clone/scripts/serve"), { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  try {
    let output = "";
    server.stdout.on("data", (data) => (output += data));
    const address = () => output.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    await expect.poll(() => address() ?? server.exitCode, { timeout: 800_000 }).not.toBeNull();
    await game.open(TWO, address());
    await game.play("5");
    const relay = await game.$("meta[name=relay]").getAttribute("content");
    expect(relay).toMatch(process.env.NO_RELAY ? /^$/ : /^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await isHealthy(relay)).toBe(!process.env.NO_RELAY);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const index = join(outside, "clone/index.html");
    writeFileSync(index, readFileSync(index, "utf8").replace("<html", "<html data-edited"));
    await expect(game.$("html")).toHaveAttribute("data-edited", "", { timeout: 200_000 });
    await expect(game.cell(5)).toHaveAttribute("data-mark", "x");
    expect(problems).toEqual([]);
    await page.close();
    server.kill();
    await once(server, "exit");
    await expect.poll(() => isHealthy(relay)).toBe(false);
  } finally {
    if (server.exitCode === null && server.signalCode === null) {
      process.kill(-server.pid);
      await once(server, "exit");
    }
  }
});

test("the library works from a git URL", () => {
  expectLibraryWorks(`git = "${repository()}"`);
});

test("the library works from cargo package", () => {
  run(".", "cargo", "package", "--allow-dirty", "--no-verify");
  run(outside, "tar", "-xzf", join(env.CARGO_TARGET_DIR, `package/${NAME}.crate`));
  expectLibraryWorks(`path = "../${NAME}"`);
});
