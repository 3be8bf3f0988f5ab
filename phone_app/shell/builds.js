// Fetches a build of the app into a cache of its own, whole or not at all.

import { Failure } from "./failures.js";
import { ROOT, folderOf, named } from "./place.js";

const TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};
const AT_ONCE = 4;
const cacheName = (build) => named(`build ${build}`);
const indexOf = (build) => new URL("index.html", folderOf(build));
const broken = () => new Failure("The download broke off. Check the connection, and try again.");

/** A build's index.html is put in its cache last, so a cache that has it has everything. */
export async function isWhole(build) {
  return Boolean(await caches.match(indexOf(build), { cacheName: cacheName(build) }));
}

/** Returns the list of files of the build that the host has now. */
export async function latestListing() {
  try {
    return await (await fetch(new URL("build.json", ROOT), { cache: "no-store" })).json();
  } catch {
    throw broken();
  }
}

async function keptBuilds() {
  const prefix = cacheName("");
  return (await caches.keys()).filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

export async function dropBuildsBut(...wanted) {
  for (const build of await keptBuilds()) if (!wanted.includes(build)) await caches.delete(cacheName(build));
}

async function fetched(address, { sha256 }, onBytes) {
  const chunks = [];
  try {
    const reader = (await fetch(address, { cache: "no-cache" })).body.getReader();
    for (let read; !(read = await reader.read()).done; onBytes(read.value.length)) chunks.push(read.value);
  } catch {
    throw broken();
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) throw broken();
  return bytes;
}

async function decompressed(bytes) {
  const { XzReadableStream } = await import("./xz.js");
  return new Response(new XzReadableStream(new Response(bytes).body)).arrayBuffer();
}

/** Returns the same file from any build that is here, also from a download that broke off. */
async function alreadyHere(path, { sha256 }) {
  for (const build of await keptBuilds()) {
    const found = await caches.match(new URL(path, folderOf(build)), { cacheName: cacheName(build) });
    if (found?.headers.get("x-sha256") === sha256) return found.arrayBuffer();
  }
  return null;
}

async function store(cache, build, file, onBytes) {
  const path = file.path.replace(/\.xz$/, "");
  let bytes = await alreadyHere(path, file);
  if (bytes) onBytes(file.size);
  else {
    bytes = await fetched(new URL(file.path, folderOf(build)), file, onBytes);
    if (path !== file.path) bytes = await decompressed(bytes);
  }
  const headers = {
    "content-type": TYPES[path.split(".").at(-1)] ?? "application/octet-stream",
    "x-sha256": file.sha256,
  };
  // A worker takes its policy from its own script's response, and not from the document.
  if (path.endsWith(".js")) headers["content-security-policy"] = "default-src 'self' 'wasm-unsafe-eval'";
  await cache.put(new URL(path, folderOf(build)), new Response(bytes, { headers }));
}

/** Calls `onProgress` with the bytes that have arrived, and those of the whole build. */
export function download({ build, files }, onProgress = () => {}) {
  return navigator.locks.request(named("download"), async () => {
    if (await isWhole(build)) return;
    const cache = await caches.open(cacheName(build));
    const all = files.reduce((sum, file) => sum + file.size, 0);
    let done = 0;
    const onBytes = (count) => onProgress((done += count), all);
    const index = files.find((file) => file.path === "index.html.xz");
    const waiting = files.filter((file) => file !== index).sort((one, other) => one.size - other.size);
    const work = async () => {
      while (waiting.length) await store(cache, build, waiting.pop(), onBytes);
    };
    const failed = (await Promise.allSettled(Array.from({ length: AT_ONCE }, work))).find((one) => one.reason);
    if (failed) throw failed.reason;
    await store(cache, build, index, onBytes);
  });
}
