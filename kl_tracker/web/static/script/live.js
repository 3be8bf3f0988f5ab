// A page that lies on the table: it follows moves made elsewhere, and keeps the screen awake.

import { isSending, setReachable } from "./forms.js";
import { load, plain, show } from "./screen.js";

const PAUSE_MS = 1000;

async function catchUp() {
  const shown = document.body;
  if (document.hidden || isSending() || !shown.dataset.watch) return;
  const response = await fetch(shown.dataset.watch);
  const isOutdated = !response.ok || (await response.text()) !== shown.dataset.ticket;
  setReachable(true);
  const isFree = () => document.body === shown && !isSending() && !document.getElementById("sheet").open;
  if (!isOutdated || !isFree()) return;
  if (response.status === 403) return location.reload();
  const page = await load(document.querySelector("[data-outcome]") ? location.href : plain());
  if (!page || !isFree()) return;
  page.getElementById("elsewhere")?.removeAttribute("hidden");
  show(page, { inPlace: true });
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

document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake);
stayAwake();
setTimeout(watch, PAUSE_MS);
