// Serves the app from its caches. It fills none of them and chooses no update, so the browser may stop or
// replace it at any time. The names are those of addresses.js, storage.js and builds.js.

const ROOT = new URL(registration.scope);
const storageName = (what) => `kl-tracker ${ROOT.pathname} ${what}`;
const cached = (build, address) => caches.match(address, { cacheName: storageName(`build ${build}`) });

function buildInUse() {
  return new Promise((resolve) => {
    const opening = indexedDB.open(storageName("data"));
    opening.onupgradeneeded = () => opening.transaction.abort(); // it is the page that makes the database
    opening.onerror = () => resolve(null);
    opening.onsuccess = () => {
      const reading = opening.result.transaction("records").objectStore("records").get("saved");
      reading.onsuccess = reading.onerror = () => resolve(reading.result?.build);
      opening.result.close();
    };
  });
}

/** Returns the index.html of the build in use. Before the first save, any complete build will do. */
async function cachedIndex() {
  const prefix = storageName("build ");
  const inUse = await buildInUse();
  const names = inUse ? [prefix + inUse] : (await caches.keys()).filter((name) => name.startsWith(prefix));
  for (const build of names.map((name) => name.slice(prefix.length))) {
    const found = await cached(build, new URL(`v/${build}/index.html`, ROOT));
    if (found) return found;
  }
  return null;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ROOT.href)) return;
  const path = new URL(request.url).pathname.slice(ROOT.pathname.length);
  const [, build] = path.match(/^v\/(\w+)\//) ?? [];
  const orFromNetwork = (found) => found ?? fetch(request);
  if (path === "" || path === "index.html") event.respondWith(cachedIndex().then(orFromNetwork));
  else if (build) event.respondWith(cached(build, request.url).then(orFromNetwork));
});
