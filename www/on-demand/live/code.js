// Draws the invitation as a QR code. The encoder is in the worker's module, which is not part of a first visit.
import { Engine } from "../engine/client.js";

/** The light border that scanners need, in modules. */
const QUIET_ZONE = 4;

const encoder = new Engine();
/** @type {string | undefined} */
let wanted;

/** @param {string | undefined} link */
export async function drawCode(link) {
  wanted = link;
  const svg = document.getElementById("invite-code");
  svg?.firstElementChild?.removeAttribute("d");
  if (!link) return;
  // Without a code the link can still be sent.
  const modules = /** @type {Uint8Array | undefined} */ (await encoder.askInTurn("qr_code", [link]).catch(() => undefined));
  if (!modules || link !== wanted) return;
  const side = Math.sqrt(modules.length);
  const squares = Array.from(modules, (isDark, index) => (isDark ? `M${index % side} ${Math.floor(index / side)}h1v1h-1z` : ""));
  svg?.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side + 2 * QUIET_ZONE} ${side + 2 * QUIET_ZONE}`);
  svg?.firstElementChild?.setAttribute("d", squares.join(""));
}
