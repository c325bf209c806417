// Reloads the page into the newest release. A plain reload would be served the cached one, and only then look for another.

/** On a connection that is slower than this, the page reloads all the same. */
const TIMEOUT_MS = 30_000;

async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

export async function reload() {
  document.getElementById("reload")?.setAttribute("disabled", "");
  await Promise.race([update().catch(() => {}), new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS))]);
  location.reload();
}
