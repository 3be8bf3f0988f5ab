// Holds Python, and answers the page's requests from the files that it is given. See python.js.

import createModule from "../pyodide/pyodide.asm.js";
import { loadPyodide } from "../pyodide/pyodide.js";
import { ENVIRONMENT, HOME, HomeFolder, unpack } from "./disk.js";
import { BUILD, FOLDER } from "./addresses.js";
import { saveSnapshot, loadSnapshot, markSnapshotWorking } from "./snapshot.js";

const RUNTIME = new URL("pyodide/", FOLDER).href;
const NEEDED_AT_START = /pydantic_core.*\.so$/;

async function fetchPack(name) {
  return new Uint8Array(await (await fetch(new URL(name, FOLDER))).arrayBuffer());
}

function loadPython(snapshot, packs) {
  let paths;
  return loadPyodide({
    indexURL: RUNTIME,
    packageBaseUrl: RUNTIME,
    env: { ...ENVIRONMENT },
    fsInit: async (FS) => (paths = (await packs).flatMap((pack) => unpack(FS, pack))),
    // A snapshot depends on the address of pydantic_core's compiled library. So that library is always loaded
    // at the same moment, with or without a snapshot: before Python has allocated anything.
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

function reportCrash(error) {
  console.error(error);
  postMessage({ crashed: true });
}

async function start() {
  const packs = Promise.all(["libraries.pack", "tracker.pack"].map(fetchPack));
  const snapshot = await loadSnapshot();
  const python = await loadPython(snapshot, packs);
  const home = new HomeFolder(python.FS);
  if (!snapshot) {
    python.runPython(`from phone_app import bridge; web_app = bridge.WebApp("${HOME}", "v/${BUILD}/static")`);
    await saveSnapshot(() => python.makeMemorySnapshot()).catch(console.warn);
  }
  const webApp = python.globals.get("web_app");
  webApp.reseed_random();
  let isOnTrial = Boolean(snapshot);

  onmessage = ({ data: { request, files } }) => {
    try {
      if (files) home.replace(files);
      const body = python.toPy(request.body);
      const result = webApp.answer(request.method, request.address, request.type, body);
      const reply = result.toJs({ dict_converter: Object.fromEntries });
      for (const proxy of [body, result]) proxy.destroy();
      postMessage({ reply, changes: home.changes() });
      if (isOnTrial) markSnapshotWorking().catch(console.warn);
      isOnTrial = false;
    } catch (error) {
      reportCrash(error);
    }
  };
  postMessage({ started: true });
}

start().catch(reportCrash);
