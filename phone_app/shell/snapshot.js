// A copy of Python's memory just after it has started, from which it starts several times as fast.
//
// It is made on the phone, since it fits one build in one browser. It holds nothing of the player's, and the
// app does without it whenever it is in doubt.

import { BUILD, FOLDER, named } from "./place.js";

const ADDRESS = new URL("snapshot", FOLDER);
const ON_TRIAL = new URL("snapshot-on-trial", FOLDER);
const ownCache = () => caches.open(named(`build ${BUILD}`));

/** Returns null if there is none that fits, or if the last start from it never got as far as an answer. */
export async function takeSnapshot() {
  try {
    const cache = await ownCache();
    const [found, hasFailed] = await Promise.all([cache.match(ADDRESS), cache.match(ON_TRIAL)]);
    if (hasFailed || found?.headers.get("x-browser") !== navigator.userAgent) return null;
    return (await Promise.all([found.arrayBuffer(), cache.put(ON_TRIAL, new Response())]))[0];
  } catch {
    return null;
  }
}

export async function trustSnapshot() {
  await (await ownCache()).delete(ON_TRIAL);
}

/** It is kept only where it leaves the campaigns as much room again. */
export async function keepSnapshot(make) {
  const bytes = make();
  await dropSnapshot();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < 2 * bytes.length) return;
  await (await ownCache()).put(ADDRESS, new Response(bytes, { headers: { "x-browser": navigator.userAgent } }));
  await trustSnapshot();
}

/** Resolves to whether there was one. */
export async function dropSnapshot() {
  return (await ownCache()).delete(ADDRESS);
}
