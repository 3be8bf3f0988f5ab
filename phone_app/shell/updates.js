// Fetches a newer build in the background, and changes over to it when the player says so, between procedures.
// A procedure is a move that asks the player several questions, one screen each.

import { hideBanner, showProgress } from "./banner.js";
import { download, deleteBuildsExcept, isDownloaded, latestListing } from "./builds.js";
import { Failure, errorMessage } from "./failures.js";
import { ready } from "./host.js";
import { button, choices, panel, paragraph, redraw } from "./panels.js";
import { BUILD, storageName } from "./addresses.js";
import { switchToBuild } from "./requests.js";
import { localNotes, readRecords, tabNotes } from "./storage.js";

const PROCEDURE_LOCK = storageName("procedure");
const LOCK_WAIT_MS = 3000; // a tab that was just closed takes a moment to let go of its lock
let readyBuild = null; // a fully downloaded build other than this one
let failureText = "";
let releaseLock = null;

async function fetchLatest() {
  const listing = await latestListing();
  const [saved] = await readRecords("saved");
  await deleteBuildsExcept(BUILD, saved?.build, listing.build);
  await download(listing);
  localNotes.set("latest", listing.build);
}

async function lookForUpdate() {
  if (navigator.onLine) await fetchLatest().catch(() => {}); // it is tried again at the next start or return
  const latest = localNotes.get("latest");
  const found = latest && latest !== BUILD && (await isDownloaded(latest)) ? latest : null;
  if (found === readyBuild) return;
  readyBuild = found;
  redraw();
}

ready.then(() => {
  lookForUpdate();
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
});

/** Holds a shared lock while this tab is in a procedure, so that no tab can update meanwhile. */
function holdProcedureLock(isUnderway) {
  if (isUnderway === Boolean(releaseLock)) return;
  releaseLock?.();
  releaseLock = null;
  if (!isUnderway) return;
  const released = new Promise((resolve) => (releaseLock = resolve));
  navigator.locks.request(PROCEDURE_LOCK, { mode: "shared" }, () => released);
}

async function update() {
  showProgress("Updating…");
  const timeout = new AbortController(); // it ends only the wait for the lock
  const busy = new Failure("Another tab is in the middle of a procedure. Finish it there, or close that tab.");
  setTimeout(() => timeout.abort(busy), LOCK_WAIT_MS);
  try {
    await navigator.locks.request(PROCEDURE_LOCK, { signal: timeout.signal }, () => switchToBuild(readyBuild));
    location.reload();
  } catch (error) {
    failureText = `Not updated, and nothing has changed. ${errorMessage(error)}`;
    hideBanner();
    redraw();
  }
}

function postpone() {
  tabNotes.set("postponed", readyBuild);
  failureText = "";
  redraw();
}

export function updateNotice(pageData) {
  holdProcedureLock("underway" in pageData);
  if (!readyBuild || "unfinished" in pageData || tabNotes.get("postponed") === readyBuild) return null;
  const words = paragraph(failureText || "It takes a moment, and your campaigns stay as they are.");
  return panel("A new version is ready", words, choices(button("Update now", update, "main"), button("Later", postpone)));
}
