// Refreshes the screen when a move is made elsewhere, such as in the terminal, and keeps the display awake.

import { request } from "./host.js";
import { isBusy } from "./queue.js";
import { load, addressWithoutNotice, show } from "./screen.js";

const POLL_INTERVAL_MS = 1000;

export function setReachable(reachable) {
  document.getElementById("unreachable")?.toggleAttribute("hidden", reachable);
}

async function refreshIfOutdated() {
  const shown = document.body;
  if (document.hidden || isBusy() || !shown.dataset.watch) return;
  const response = await request(shown.dataset.watch);
  const isOutdated = !response.ok || (await response.text()) !== shown.dataset.etag;
  setReachable(true);
  const canReplace = () => document.body === shown && !isBusy() && !document.getElementById("sheet").open;
  if (!isOutdated || !canReplace()) return;
  const found = await load(addressWithoutNotice());
  if (!found || !canReplace()) return;
  found.page.getElementById("elsewhere")?.removeAttribute("hidden");
  show(found.page, { inPlace: true });
}

async function poll() {
  await refreshIfOutdated().catch(() => setReachable(false));
  setTimeout(poll, POLL_INTERVAL_MS);
}

// The browser lets go of the lock whenever the page is hidden, and some grant it only after a tap.
let wakeLock = null;
async function stayAwake() {
  if (document.hidden || (wakeLock && !wakeLock.released)) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function startWatching() {
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("click", stayAwake);
  stayAwake();
  setTimeout(poll, POLL_INTERVAL_MS);
}
