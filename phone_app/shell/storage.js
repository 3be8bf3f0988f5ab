// Reads and writes what the browser stores. IndexedDB has the player's `files`, and a few `records`:
//   saved       { build, turn }: the only build that may write, and a random id of the files' present version
//   unsaved     true from when a form is sent until its outcome is saved
//   screen      the last screen that was shown
// Every build reads what another has stored here, and so does the service worker. Change none of it.

import { storageName } from "./addresses.js";

const toPromise = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Runs one transaction, on a connection of its own, since a phone may cut those of an app that it has put to sleep. */
async function transact(mode, use, durability = "relaxed") {
  const opening = indexedDB.open(storageName("data"), 1);
  opening.onupgradeneeded = () => ["files", "records"].forEach((name) => opening.result.createObjectStore(name));
  const database = await toPromise(opening);
  try {
    const transaction = database.transaction(["files", "records"], mode, { durability });
    return await new Promise((resolve, reject) => {
      let requests = [];
      transaction.oncomplete = () => resolve(requests.map((request) => request.result));
      transaction.onabort = () => reject(transaction.error ?? new Error("The browser gave up saving."));
      try {
        requests = use(transaction.objectStore("records"), transaction.objectStore("files")) ?? [];
      } catch (error) {
        transaction.abort();
        reject(error);
      }
    });
  } finally {
    database.close();
  }
}

export const readRecords = (...keys) => transact("readonly", (records) => keys.map((key) => records.get(key)));
export const writeRecord = (key, value) => transact("readwrite", (records) => [records.put(value, key)]);
export const deleteRecord = (key) => transact("readwrite", (records) => [records.delete(key)]);

export async function readFiles() {
  const [paths, contents] = await transact("readonly", (_, files) => [files.getAllKeys(), files.getAll()]);
  return new Map(paths.map((path, at) => [path, contents[at]]));
}

/** Saves all the changed files or none, and resolves once they are on the disk. Null deletes a file. */
export function saveFiles(changes, saved) {
  const save = (records, files) => {
    for (const [path, file] of changes) {
      if (file) files.put(file, path);
      else files.delete(path);
    }
    records.put(saved, "saved");
    records.delete("unsaved");
  };
  return transact("readwrite", save, "strict");
}

/** Returns a store for small values in localStorage or sessionStorage. Losing one only brings a notice back. */
function notesIn(area) {
  return {
    get(key) {
      try {
        return JSON.parse(globalThis[area].getItem(storageName(key)));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        globalThis[area].setItem(storageName(key), JSON.stringify(value));
      } catch {}
    },
  };
}

export const localNotes = notesIn("localStorage");
export const tabNotes = notesIn("sessionStorage");
