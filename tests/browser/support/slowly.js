/** Opens an address with the wasm held back. Returns a function that lets it through. */
export async function openSlowly(game, url = game.url) {
  const request = new Promise((resolve) => game.page.route("**/*.wasm", resolve, { times: 1 }));
  await game.page.goto(url, { waitUntil: "domcontentloaded" });
  await game.$("html[data-phase] #board").waitFor();
  return async () => {
    await (await request).continue();
    await game.ready();
  };
}
