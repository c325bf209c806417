// The pages that a first visit is compared with.
import { buildSync } from "esbuild";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { host } from "../../tests/browser/support/server.js";

/** A comment of so many bytes once gzipped. Random base64 gzips to three quarters of its length, and costs nothing to run. */
const ballast = (bytes) => `/*${randomBytes(bytes * 0.99).toString("base64")}*/`;

/** Hosts `react.html`, `plain.html` of 8 kB in all, and `same.html`, which only fetches a script of `bytes`. */
export async function hostRivals(bytes) {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-bench-"));
  const cells = [..."123456789"].map((number) => `<button data-cell="${number}" data-mark=""></button>`).join("");
  const files = {
    "same.html": '<!DOCTYPE html><title>Same</title><script src="same.js"></script>',
    "same.js": ballast(bytes),
    "react.html": '<!DOCTYPE html><title>React</title><script type="module" src="react.js"></script><div id="root"></div>',
    "plain.html": `<!DOCTYPE html><title>Plain</title><script src="plain.js"></script><link rel="stylesheet" href="plain.css"><main>${cells}</main>`,
    "plain.css": `main{display:grid;grid:repeat(3,6rem)/repeat(3,6rem)}button{font-size:4rem}button::before{content:attr(data-mark)}${ballast(3700)}`,
    "plain.js": `addEventListener("click",({target})=>target.dataset.mark="x");${ballast(3700)}`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const entry = fileURLToPath(new URL("react.js", import.meta.url));
  buildSync({ entryPoints: [entry], outdir: folder, bundle: true, minify: true, define: { "process.env.NODE_ENV": '"production"' } });
  const site = await host({ mounts: { "/": folder }, gzip: true });
  return { url: site.url, close: () => site.close().then(() => rmSync(folder, { recursive: true })) };
}
