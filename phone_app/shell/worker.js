// Holds Python, and answers the page's requests from the files that it is given. See python.js.

import createModule from "../pyodide/pyodide.asm.js";
import { loadPyodide } from "../pyodide/pyodide.js";
import { ENVIRONMENT, HOME, Home, unpack } from "./disk.js";
import { BUILD, FOLDER } from "./place.js";
import { keepSnapshot, takeSnapshot, trustSnapshot } from "./snapshot.js";

const RUNTIME = new URL("pyodide/", FOLDER).href;
const NEEDED_AT_START = /pydantic_core.*\.so$/;

async function fetchPack(name) {
  return new Uint8Array(await (await fetch(new URL(name, FOLDER))).arrayBuffer());
}

function load(snapshot, packs) {
  let paths;
  return loadPyodide({
    indexURL: RUNTIME,
    packageBaseUrl: RUNTIME,
    env: { ...ENVIRONMENT },
    fsInit: async (FS) => (paths = (await packs).flatMap((pack) => unpack(FS, pack))),
    // A snapshot knows where a compiled library lies, so that is loaded at one moment with or without it:
    // before Python has allocated anything.
    createPyodideModule(settings) {
      settings.onRuntimeInitialized = () => {
        settings.loadDynamicLibrary(paths.find((path) => NEEDED_AT_START.test(path)), { nodelete: true }, {});
        if (snapshot) settings.growMemory(snapshot.byteLength);
      };
      return createModule(settings);
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}

function crashed(error) {
  console.error(error);
  postMessage({ crashed: true });
}

async function start() {
  const packs = Promise.all(["libraries.pack", "tracker.pack"].map(fetchPack));
  const snapshot = await takeSnapshot();
  const python = await load(snapshot, packs);
  const home = new Home(python.FS);
  if (!snapshot) {
    python.runPython(`from phone_app import bridge; page = bridge.Page("${HOME}", "v/${BUILD}/static")`);
    await keepSnapshot(() => python.makeMemorySnapshot()).catch(console.warn);
  }
  const page = python.globals.get("page");
  page.wake();
  let isOnTrial = Boolean(snapshot);

  onmessage = ({ data: { request, files } }) => {
    try {
      if (files) home.replace(files);
      const body = python.toPy(request.body);
      const result = page.answer(request.method, request.address, request.type, body);
      const reply = result.toJs({ dict_converter: Object.fromEntries });
      for (const proxy of [body, result]) proxy.destroy();
      postMessage({ reply, changes: home.changes() });
      if (isOnTrial) trustSnapshot().catch(console.warn);
      isOnTrial = false;
    } catch (error) {
      crashed(error);
    }
  };
  postMessage({ started: true });
}

start().catch(crashed);
