// Downloads a build (one version of the app) into a cache of its own. A partial download is never used.

import { Failure } from "./failures.js";
import { ROOT, buildFolder, storageName } from "./addresses.js";

const CONTENT_TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};
const PARALLEL_DOWNLOADS = 4;
const cacheName = (build) => storageName(`build ${build}`);
const indexAddress = (build) => new URL("index.html", buildFolder(build));
const downloadFailure = () => new Failure("The download broke off. Check the connection, and try again.");

/** A build's index.html is put in its cache last, so a cache that has it has everything. */
export async function isDownloaded(build) {
  return Boolean(await caches.match(indexAddress(build), { cacheName: cacheName(build) }));
}

/** Returns the list of files of the build that the host has now. */
export async function latestListing() {
  try {
    return await (await fetch(new URL("build.json", ROOT), { cache: "no-store" })).json();
  } catch {
    throw downloadFailure();
  }
}

async function cachedBuilds() {
  const prefix = cacheName("");
  return (await caches.keys()).filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

export async function deleteBuildsExcept(...wanted) {
  for (const build of await cachedBuilds()) if (!wanted.includes(build)) await caches.delete(cacheName(build));
}

async function fetchAndVerify(address, { sha256 }, onBytes) {
  const chunks = [];
  try {
    const reader = (await fetch(address, { cache: "no-cache" })).body.getReader();
    for (let read; !(read = await reader.read()).done; onBytes(read.value.length)) chunks.push(read.value);
  } catch {
    throw downloadFailure();
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) throw downloadFailure();
  return bytes;
}

async function decompress(bytes) {
  const { XzReadableStream } = await import("./xz.js");
  return new Response(new XzReadableStream(new Response(bytes).body)).arrayBuffer();
}

/** Returns the file's bytes if any cached build has them, even a partly downloaded one, or else null. */
async function findInCaches(path, { sha256 }) {
  for (const build of await cachedBuilds()) {
    const found = await caches.match(new URL(path, buildFolder(build)), { cacheName: cacheName(build) });
    if (found?.headers.get("x-sha256") === sha256) return found.arrayBuffer();
  }
  return null;
}

async function storeFile(cache, build, file, onBytes) {
  const path = file.path.replace(/\.xz$/, "");
  let bytes = await findInCaches(path, file);
  if (bytes) onBytes(file.size);
  else {
    bytes = await fetchAndVerify(new URL(file.path, buildFolder(build)), file, onBytes);
    if (path !== file.path) bytes = await decompress(bytes);
  }
  const headers = {
    "content-type": CONTENT_TYPES[path.split(".").at(-1)] ?? "application/octet-stream",
    "x-sha256": file.sha256,
  };
  // A worker takes its policy from its own script's response, and not from the document.
  if (path.endsWith(".js")) headers["content-security-policy"] = "default-src 'self' 'wasm-unsafe-eval'";
  await cache.put(new URL(path, buildFolder(build)), new Response(bytes, { headers }));
}

/** Downloads a build. `onProgress` is called with the number of bytes so far and the total. */
export function download({ build, files }, onProgress = () => {}) {
  return navigator.locks.request(storageName("download"), async () => {
    if (await isDownloaded(build)) return;
    const cache = await caches.open(cacheName(build));
    const all = files.reduce((sum, file) => sum + file.size, 0);
    let done = 0;
    const onBytes = (count) => onProgress((done += count), all);
    const index = files.find((file) => file.path === "index.html.xz");
    const waiting = files.filter((file) => file !== index).sort((one, other) => one.size - other.size);
    const work = async () => {
      while (waiting.length) await storeFile(cache, build, waiting.pop(), onBytes);
    };
    const failed = (await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, work))).find((one) => one.reason);
    if (failed) throw failed.reason;
    await storeFile(cache, build, index, onBytes);
  });
}
