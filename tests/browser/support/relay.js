import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { release } from "./releases.js";
import { POLICY, host } from "./server.js";

const CONFIG = fileURLToPath(new URL("../../../relay/ntfy.yml", import.meta.url));

/** So many requests at once, and then one every five seconds, as on the public server. */
export const burstOf = (requests) => ({ "visitor-request-limit-burst": requests, "visitor-request-limit-replenish": "5s" });

export const isHealthy = (url) => fetch(`${url}/v1/health`).then((response) => response.ok, () => false);

/** The public server writes its cache in batches, so a new stream can lack the newest messages. */
const BATCHING = ["--cache-batch-size", "100", "--cache-batch-timeout", "1500ms"];

/**
 * The real ntfy on loopback, with the configuration that ships and a batching cache. It keeps its address and its backlog when it
 * is stopped and started again. `limits` are options that replace those of the configuration.
 */
export async function relay({ limits = {} } = {}) {
  if (process.env.NO_RELAY) test.skip(true, "This system has no ntfy that can serve.");
  const address = `127.0.0.1:${await findFreePort("127.0.0.1")}`;
  const url = `http://${address}`;
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-relay-"));
  const replaced = Object.entries(limits).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const options = ["--config", CONFIG, "--listen-http", address, ...BATCHING, ...replaced];
  let server;

  async function start() {
    server = spawn("ntfy", ["serve", ...options, "--cache-file", join(folder, "backlog.db")], { stdio: "ignore" });
    await once(server, "spawn");
    await expect.poll(() => isHealthy(url), { timeout: 30_000 }).toBe(true);
  }

  async function stop() {
    if (server.kill()) await once(server, "exit");
  }

  /** With `forget`, the backlog is lost, as if it had expired. */
  async function restart({ forget = false } = {}) {
    await stop();
    if (forget) for (const suffix of ["", "-wal", "-shm"]) rmSync(join(folder, `backlog.db${suffix}`), { force: true });
    await start();
  }

  async function close() {
    await stop();
    rmSync(folder, { recursive: true });
  }

  await start();
  return { url, start, stop, restart, close };
}

/** Hosts a copy of the site that names the relay at `url`, under the strict policy. Outside a test it needs a `folder` for that copy. */
export function hostWithRelay(url, folder) {
  const site = release("live", (page) => page.replace('name="relay" content=""', `name="relay" content="${url}"`), folder);
  return host({ mounts: { "/": site }, headers: { "Content-Security-Policy": `${POLICY}; connect-src 'self' ${url}` } });
}
