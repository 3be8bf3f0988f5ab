// Saves and loads a copy of Python's memory just after it has started, from which it starts several times as fast.
//
// It is made on the phone, since it fits one build in one browser. It holds nothing of the player's, and the
// app does without it whenever it is in doubt.

import { BUILD, FOLDER, storageName } from "./addresses.js";

const SNAPSHOT_KEY = new URL("snapshot", FOLDER);
const ON_TRIAL_KEY = new URL("snapshot-on-trial", FOLDER); // set from loading a snapshot until its first answer
const ownCache = () => caches.open(storageName(`build ${BUILD}`));

/** Returns the snapshot, or null if none fits this browser or the last start from it never gave an answer. */
export async function loadSnapshot() {
  try {
    const cache = await ownCache();
    const [found, hasFailed] = await Promise.all([cache.match(SNAPSHOT_KEY), cache.match(ON_TRIAL_KEY)]);
    if (hasFailed || found?.headers.get("x-browser") !== navigator.userAgent) return null;
    return (await Promise.all([found.arrayBuffer(), cache.put(ON_TRIAL_KEY, new Response())]))[0];
  } catch {
    return null;
  }
}

export async function markSnapshotWorking() {
  await (await ownCache()).delete(ON_TRIAL_KEY);
}

/** Saves the snapshot that `make` returns, but only if as much room again is left for the campaigns. */
export async function saveSnapshot(make) {
  const bytes = make();
  await deleteSnapshot();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < 2 * bytes.length) return;
  await (await ownCache()).put(SNAPSHOT_KEY, new Response(bytes, { headers: { "x-browser": navigator.userAgent } }));
  await markSnapshotWorking();
}

/** Deletes the snapshot, and resolves to whether there was one. */
export async function deleteSnapshot() {
  return (await ownCache()).delete(SNAPSHOT_KEY);
}
