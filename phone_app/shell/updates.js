// Fetches a newer build in the background, and changes over to it when the player says so, between procedures.

import { hideBanner, showProgress } from "./banner.js";
import { download, dropBuildsBut, isWhole, latestListing } from "./builds.js";
import { Failure, inWords } from "./failures.js";
import { ready } from "./host.js";
import { button, choices, panel, paragraph, redraw } from "./panels.js";
import { BUILD, named } from "./place.js";
import { handOverTo } from "./requests.js";
import { notes, readRecords, tabNotes } from "./storage.js";

const PROCEDURE = named("procedure");
const CLOSING_MS = 3000; // a tab that was just closed takes a moment to let go of its lock
let waiting = null; // a whole build, other than this one
let trouble = "";
let leaveProcedure = null;

async function fetchLatest() {
  const listing = await latestListing();
  const [saved] = await readRecords("saved");
  await dropBuildsBut(BUILD, saved?.build, listing.build);
  await download(listing);
  notes.set("latest", listing.build);
}

async function lookForUpdate() {
  if (navigator.onLine) await fetchLatest().catch(() => {}); // it is tried again at the next start or return
  const latest = notes.get("latest");
  const found = latest && latest !== BUILD && (await isWhole(latest)) ? latest : null;
  if (found === waiting) return;
  waiting = found;
  redraw();
}

ready.then(() => {
  lookForUpdate();
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
});

/** A tab in the middle of a procedure holds a lock, which an update from any tab needs. */
function holdWhile(isUnderway) {
  if (isUnderway === Boolean(leaveProcedure)) return;
  leaveProcedure?.();
  leaveProcedure = null;
  if (!isUnderway) return;
  const left = new Promise((resolve) => (leaveProcedure = resolve));
  navigator.locks.request(PROCEDURE, { mode: "shared" }, () => left);
}

async function update() {
  showProgress("Updating…");
  const patience = new AbortController(); // it ends only the wait for the lock
  const busy = new Failure("Another tab is in the middle of a procedure. Finish it there, or close that tab.");
  setTimeout(() => patience.abort(busy), CLOSING_MS);
  try {
    await navigator.locks.request(PROCEDURE, { signal: patience.signal }, () => handOverTo(waiting));
    location.reload();
  } catch (error) {
    trouble = `Not updated, and nothing has changed. ${inWords(error)}`;
    hideBanner();
    redraw();
  }
}

function postpone() {
  tabNotes.set("postponed", waiting);
  trouble = "";
  redraw();
}

export function updateNotice(facts) {
  holdWhile("underway" in facts);
  if (!waiting || "unfinished" in facts || tabNotes.get("postponed") === waiting) return null;
  const words = paragraph(trouble || "It takes a moment, and your campaigns stay as they are.");
  return panel("A new version is ready", words, choices(button("Update now", update, "main"), button("Later", postpone)));
}
