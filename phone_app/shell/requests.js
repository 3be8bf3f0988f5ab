// Carries out a request: one at a time among all tabs, on the latest files, and saved before it is answered.

import { Failure, isFull } from "./failures.js";
import { BUILD, named } from "./place.js";
import { Crash, Python } from "./python.js";
import { dropSnapshot } from "./snapshot.js";
import { deleteRecord, readFiles, readRecords, saveFiles, tabNotes, writeRecord } from "./storage.js";

const FIRST_SCREEN = { method: "GET", address: "/", type: "", body: new Uint8Array() };
let python = null;

const inTurn = (work) => navigator.locks.request(named("files"), work);

/** Starts Python unless it is running. */
export function startPython() {
  if (!python || python.isStopped) python = new Python(BUILD);
  return python;
}

/** Leaves word for notices.js that a form was sent, and that nobody is left to say that it was not recorded. */
function reportUnsaved() {
  tabNotes.set("unsaved", true);
  dispatchEvent(new Event("kl:unsaved"));
}

const isReplaced = (saved) => saved && saved.build !== BUILD;

/** Reloads a tab whose build has been replaced, and never answers. The service worker gives it the new one. */
function giveWay(request) {
  if (request.method !== "GET") tabNotes.set("unsaved", true);
  location.reload();
  return new Promise(() => {});
}

async function save(changes, saved) {
  try {
    await saveFiles(changes, saved);
  } catch (error) {
    if (!isFull(error) || !(await dropSnapshot())) throw error;
    await saveFiles(changes, saved);
  }
}

async function carryOut(running, request) {
  const [saved, unsaved] = await readRecords("saved", "unsaved");
  if (isReplaced(saved)) return null;
  if (unsaved) reportUnsaved(); // whoever sent it has died, or it would still have the turn
  const isForm = request.method !== "GET";
  const marked = isForm ? writeRecord("unsaved", true).catch(() => {}) : null;
  let isMarked = isForm || unsaved;
  try {
    const files = saved && saved.turn === running.turn ? null : await readFiles();
    const { reply, changes } = await running.answer(request, files);
    await marked;
    running.turn = changes.size ? crypto.randomUUID() : saved?.turn;
    if (changes.size) await save(changes, { build: BUILD, turn: running.turn });
    isMarked &&= !changes.size;
    return reply;
  } catch (error) {
    running.stop(); // it remembers a move that was never saved
    throw error;
  } finally {
    await marked;
    if (isMarked) await deleteRecord("unsaved").catch(() => {});
  }
}

/** Resolves to Python's reply once all that it changed is saved. If it rejects, nothing has changed. */
export async function answer(request, triesLeft = 1) {
  const running = startPython();
  let isSent = false;
  try {
    await running.started;
    const reply = await inTurn(() => {
      isSent = !running.isStopped;
      return carryOut(running, request);
    });
    return reply ?? giveWay(request);
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    const [saved] = await readRecords("saved");
    if (isReplaced(saved)) return giveWay(request); // its own files may have gone with the update
    if (triesLeft && (request.method === "GET" || !isSent)) return answer(request, 0);
    throw error;
  }
}

function cannotOpen() {
  throw new Failure("The new version cannot open your campaigns.");
}

/**
 * Makes another build the one in use. Its Python opens the files, which backs them up and migrates them if
 * need be. The result and the build's name are saved in one transaction, and only if the first screen works.
 * With `anyway` there is no build to stay with, and that screen is left to say what is wrong.
 */
export async function handOverTo(build, { anyway = false } = {}) {
  const next = new Python(build);
  try {
    await next.started;
    await inTurn(async () => {
      const { reply, changes } = await next.answer(FIRST_SCREEN, await readFiles()).catch(cannotOpen);
      if (reply.status !== 200 && !anyway) cannotOpen();
      await save(changes, { build, turn: crypto.randomUUID() });
    });
  } finally {
    next.stop();
  }
}
