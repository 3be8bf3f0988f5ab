// Looks after a page that lies on the table: it follows moves made elsewhere, and keeps the screen awake.

import { request } from "./host.js";
import { isBusy } from "./queue.js";
import { load, plain, show } from "./screen.js";

const PAUSE_MS = 1000;

export function setReachable(reachable) {
  document.getElementById("unreachable")?.toggleAttribute("hidden", reachable);
}

async function catchUp() {
  const shown = document.body;
  if (document.hidden || isBusy() || !shown.dataset.watch) return;
  const response = await request(shown.dataset.watch);
  const isOutdated = !response.ok || (await response.text()) !== shown.dataset.etag;
  setReachable(true);
  const isFree = () => document.body === shown && !isBusy() && !document.getElementById("sheet").open;
  if (!isOutdated || !isFree()) return;
  const found = await load(plain());
  if (!found || !isFree()) return;
  found.page.getElementById("elsewhere")?.removeAttribute("hidden");
  show(found.page, { inPlace: true });
}

async function watch() {
  await catchUp().catch(() => setReachable(false));
  setTimeout(watch, PAUSE_MS);
}

// The browser lets go of the lock whenever the page is hidden, and some grant it only after a tap.
let lock = null;
async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function beginWatching() {
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("click", stayAwake);
  stayAwake();
  setTimeout(watch, PAUSE_MS);
}
