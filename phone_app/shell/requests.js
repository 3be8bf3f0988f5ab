// Carries out a request: one at a time among all tabs, on the latest files, and saved before it is answered.

import { Failure, isStorageFull } from "./failures.js";
import { BUILD, storageName } from "./addresses.js";
import { Crash, Python } from "./python.js";
import { deleteSnapshot } from "./snapshot.js";
import { deleteRecord, readFiles, readRecords, saveFiles, tabNotes, writeRecord } from "./storage.js";

const FIRST_SCREEN = { method: "GET", address: "/", type: "", body: new Uint8Array() };
let python = null;

const withFilesLock = (work) => navigator.locks.request(storageName("files"), work);

/** Starts Python unless it is running. */
export function startPython() {
  if (!python || python.isStopped) python = new Python(BUILD);
  return python;
}

/** Has notices.js warn the player that a form was sent earlier and its outcome was never saved. */
function reportUnsaved() {
  tabNotes.set("unsaved", true);
  dispatchEvent(new Event("kl:unsaved"));
}

const isOtherBuildInUse = (saved) => saved && saved.build !== BUILD;

/** Reloads a tab whose build has been replaced, and never answers. The service worker gives it the new one. */
function reloadIntoNewBuild(request) {
  if (request.method !== "GET") tabNotes.set("unsaved", true);
  location.reload();
  return new Promise(() => {});
}

/** Saves the changed files. If the storage is full, it deletes the snapshot to make room and tries again. */
async function save(changes, saved) {
  try {
    await saveFiles(changes, saved);
  } catch (error) {
    if (!isStorageFull(error) || !(await deleteSnapshot())) throw error;
    await saveFiles(changes, saved);
  }
}

/**
 * Has Python answer a request, and saves the files that it changed. Returns null if another build is in use.
 * While a form is under way the record `unsaved` is set, so that a later start notices if it was cut short.
 */
async function runAndSave(running, request) {
  const [saved, unsaved] = await readRecords("saved", "unsaved");
  if (isOtherBuildInUse(saved)) return null;
  if (unsaved) reportUnsaved(); // the tab that sent it has died, or it would still hold the lock
  const isForm = request.method !== "GET";
  const flagWritten = isForm ? writeRecord("unsaved", true).catch(() => {}) : null;
  let mustClearFlag = isForm || unsaved;
  try {
    const files = saved && saved.turn === running.turn ? null : await readFiles();
    const { reply, changes } = await running.answer(request, files);
    await flagWritten;
    running.turn = changes.size ? crypto.randomUUID() : saved?.turn;
    if (changes.size) await save(changes, { build: BUILD, turn: running.turn });
    mustClearFlag &&= !changes.size; // saving has cleared it
    return reply;
  } catch (error) {
    running.stop(); // it remembers a move that was never saved
    throw error;
  } finally {
    await flagWritten;
    if (mustClearFlag) await deleteRecord("unsaved").catch(() => {});
  }
}

/** Resolves to Python's reply once all that it changed is saved. If it rejects, nothing has changed. */
export async function answer(request, triesLeft = 1) {
  const running = startPython();
  let isSent = false;
  try {
    await running.started;
    const reply = await withFilesLock(() => {
      isSent = !running.isStopped;
      return runAndSave(running, request);
    });
    return reply ?? reloadIntoNewBuild(request);
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    const [saved] = await readRecords("saved");
    if (isOtherBuildInUse(saved)) return reloadIntoNewBuild(request); // its own files may have gone with the update
    if (triesLeft && (request.method === "GET" || !isSent)) return answer(request, 0);
    throw error;
  }
}

function throwCannotOpen() {
  throw new Failure("The new version cannot open your campaigns.");
}

/**
 * Makes another build the one in use. Its Python opens the files, which backs them up and migrates them if
 * need be. The result and the build's name are saved in one transaction, and only if the first screen works.
 * With `anyway` there is no build to stay with, and that screen is left to say what is wrong.
 */
export async function switchToBuild(build, { anyway = false } = {}) {
  const next = new Python(build);
  try {
    await next.started;
    await withFilesLock(async () => {
      const { reply, changes } = await next.answer(FIRST_SCREEN, await readFiles()).catch(throwCannotOpen);
      if (reply.status !== 200 && !anyway) throwCannotOpen();
      await save(changes, { build, turn: crypto.randomUUID() });
    });
  } finally {
    next.stop();
  }
}
