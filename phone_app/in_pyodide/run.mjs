// Runs one step of the build in Pyodide: node run.mjs PYODIDE_FOLDER STEP
// The step sees the current folder as /build. If the packed libraries are there, it uses only those, as a phone does.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ENVIRONMENT, unpack } from "../shell/disk.js";

const [folder, step] = process.argv.slice(2);
const libraries = resolve("steps", "libraries.pack");
const asOnAPhone = {
  stdLibURL: join(folder, "package.json"), // not a zip, so Python passes it over
  fsInit: async (FS) => unpack(FS, new Uint8Array(readFileSync(libraries))),
};
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({
  indexURL: folder,
  packageBaseUrl: folder,
  env: { ...ENVIRONMENT, PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" }, // bytecode without columns is smaller
  ...(existsSync(libraries) && asOnAPhone),
});
python.mountNodeFS("/build", process.cwd());
try {
  python.runPython(`import sys; sys.path.append("/build/steps"); from phone_app.in_pyodide.${step} import main; main()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
