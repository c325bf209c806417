import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
export const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * A static host on loopback, with the site `at` a path. `mounts` maps paths to folders, longest path first. `faults` maps a path to a
 * function that turns its right answer, `{ status, headers, body }`, into a wrong one. Both may be changed while it runs, and
 * `requests` lists the paths asked for.
 */
export async function host({ at = "/", mounts = { [at]: DIST }, faults = {}, headers = {}, types = {}, gzip = false } = {}) {
  const zipped = new Map();
  const requests = [];

  async function answer(path) {
    const mount = Object.keys(mounts).find((mount) => path.startsWith(mount));
    const body = await readFile(join(mounts[mount], path.slice(mount.length)));
    const described = { "Content-Type": { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream", ...headers };
    if (!gzip) return { status: 200, headers: described, body };
    if (!zipped.has(path)) zipped.set(path, gzipSync(body, { level: 9 }));
    return { status: 200, headers: { ...described, "Content-Encoding": "gzip" }, body: zipped.get(path) };
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    const right = await answer(pathname.replace(/\/$/, "/index.html")).catch(() => ({ status: 404 }));
    const { status, headers, body = "" } = (await faults[pathname]?.(right)) ?? right;
    response.writeHead(status, { ...headers, "Content-Length": Buffer.byteLength(body) }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${at}`, mounts, faults, requests, close };
}
