// From one release to the next, also on a host that misbehaves.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheNames, cachedPaths, controlled, filesOf, firstRelease, folderOf, release, update } from "./support/releases.js";
import { host } from "./support/server.js";
import { TWO, expect, test } from "./support/test.js";

const headers = { "Cache-Control": "max-age=600" };

const read = (page, path) => page.evaluate(async (path) => (await fetch(window.ticTacToe.address(path))).json(), path);

/** Expects the page, its style sheet and what it loads on demand all to be of one release, whose engine works. */
async function expectRelease(page, name) {
  const seen = await page.evaluate(async () => [
    document.documentElement.dataset.release,
    getComputedStyle(document.body).getPropertyValue("--release"),
    (await window.wasmBindings.think("classic", "1 5 2", { level: "perfect" })).move,
  ]);
  expect([...seen, await read(page, "on-demand/deep/er.txt")]).toEqual([name, name, "3", name]);
}

for (const [origin, make] of Object.entries({ "this service worker": release, "the first release's": firstRelease })) {
  test(`after ${origin}, a new release takes over whole, past max-age, and leaves an open page its own files`, async ({ game, page }) => {
    const site = await host({ mounts: { "/": make("old") }, headers });
    await game.open(TWO, site.url);
    await controlled(page);
    for (const [before, after, cell] of [["old", "new", "5"], ["new", "newer", "1"]]) {
      const next = release(after);
      // The open page's own search for a release must not find this one before the reload.
      await update(page);
      site.mounts["/"] = next;
      await page.addInitScript(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.updated = true)));
      await game.reload();
      await page.waitForFunction(() => window.updated, null, { timeout: 45_000 });
      await game.click(cell);
      await expectRelease(page, before);
      await game.reload();
      await expectRelease(page, after);
    }
    expect(await game.moves()).toBe("5 1");
    expect(await cacheNames(page)).toHaveLength(2);
    await site.close();
  });
}

test("one press of Reload gives the new release", async ({ game, page }) => {
  const site = await host({ mounts: { "/": release("old") }, headers });
  await game.open({}, site.url);
  await controlled(page);
  await update(page);
  site.mounts["/"] = release("new");
  await page.evaluate(() => {
    localStorage["tictactoe:/:save"] = "tic-tac-toe 9\nnews";
    dispatchEvent(new Event("storage"));
  });
  await Promise.all([page.waitForEvent("load"), game.press("reload")]);
  await game.ready();
  await expectRelease(page, "new");
  await site.close();
});

test("a language in use comes along with a new release", async ({ game, page }) => {
  const site = await host({ mounts: { "/": release("old") } });
  await game.open({}, site.url);
  await controlled(page);
  await read(page, "languages/bb.json");
  site.mounts["/"] = release("new");
  await update(page);
  const languages = (await cachedPaths(page)).filter((path) => path.includes("languages/"));
  expect(languages).toEqual(["bb", "en"].map((id) => `/${folderOf(site.mounts["/"])}/languages/${id}.json`));
  await site.close();
});

/** Each turns the right answer for a file into a wrong one, given that file of the old release and the new page. */
const FAULTS = {
  "cut short": (right) => ({ ...right, body: right.body.subarray(0, right.body.length / 2) }),
  stale: (right, old) => ({ ...right, body: old }),
  missing: () => ({ status: 404 }),
  "replaced by the fallback page": (right, old, page) => ({ status: 200, headers: { ...headers, "Content-Type": "text/html" }, body: page }),
};

for (const [kind, fault] of Object.entries(FAULTS)) {
  test(`with any one file ${kind}, the old release goes on until the host is mended`, async ({ game, page, problems }) => {
    test.slow();
    const [old, next] = [release("old"), release("new")];
    const site = await host({ mounts: { "/": old }, headers });
    const pathsOf = (file) => (file === "index.html" ? ["/", "/index.html"] : [`/${file}`]);
    const spoil = (file) => {
      const stale = readFileSync(join(old, file.replace(folderOf(next), folderOf(old))));
      const fallback = file === "index.html" ? "<p>Not found" : readFileSync(join(next, "index.html"));
      for (const path of pathsOf(file)) site.faults[path] = (right) => fault(right, stale, fallback);
    };
    const mend = (file) => pathsOf(file).forEach((path) => delete site.faults[path]);

    await game.open(TWO, site.url);
    await game.play("5");
    await controlled(page);
    await update(page);
    const code = filesOf(next).filter((file) => /^index\.html$|\.(css|js|wasm)$/.test(file));
    for (const [index, file] of code.entries()) {
      // Each fault starts before the one ahead of it ends, so that no look for an update slips between them.
      spoil(file);
      site.mounts["/"] = next;
      await update(page);
      if (index > 0) mend(code[index - 1]);
      await update(page);
      await game.reload();
      await expectRelease(page, "old");
    }

    // A file that the game can do without holds nothing up, and is kept only once it is right.
    spoil("_headers");
    mend(code.at(-1));
    await update(page);
    await game.reload();
    await expectRelease(page, "new");
    expect(await game.moves()).toBe("5");
    expect(await cachedPaths(page)).not.toContain("/_headers");
    mend("_headers");
    await game.reload();
    await expect.poll(() => cachedPaths(page)).toContain("/_headers");
    await site.close();
    problems.length = 0;
  });

  if (kind === "stale") continue;
  test(`a first visit with the wasm ${kind} says so, and the next one after the mending plays`, async ({ game, page, problems }) => {
    const folder = release("one");
    const wasm = `/${folderOf(folder)}/tictactoe_bg.wasm`;
    const faults = { [wasm]: (right) => fault(right, null, "<p>Not found") };
    const site = await host({ mounts: { "/": folder }, faults, headers });
    await page.goto(site.url);
    await expect(game.error).toContainText("could not load");
    delete faults[wasm];
    await game.open(TWO, site.url);
    await game.play("5");
    expect(await game.moves()).toBe("5");
    await site.close();
    problems.length = 0;
  });
}
