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
  ".wasm": "application/wasm",
};

/**
 * A static host on loopback, with the site `at` a path. `mounts` maps paths to folders, longest path first, and may be changed
 * while it runs.
 */
export async function host({ at = "/", mounts = { [at]: DIST }, headers = {}, types = {}, gzip = false } = {}) {
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const mount = Object.keys(mounts).find((mount) => path.startsWith(mount));
    try {
      let body = await readFile(join(mounts[mount], path.slice(mount.length)));
      if (gzip) {
        body = zipped.get(path) ?? gzipSync(body, { level: 9 });
        zipped.set(path, body);
        response.setHeader("Content-Encoding", "gzip");
      }
      const type = { ...TYPES, ...types }[extname(path)];
      response.writeHead(200, { "Content-Type": type, "Content-Length": body.length, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${at}`, mounts, close };
}
