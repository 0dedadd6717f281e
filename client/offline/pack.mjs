// Runs scripts/site/bytecode.py in Pyodide, on what is named: `stdlib`, `libraries` or `speeltafel`.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/project/scripts/site')");
const bytecode = pyodide.pyimport("bytecode");

const [name] = process.argv.slice(2);
const made = `/project/build/site/${name}`;
if (name === "stdlib") {
  bytecode.pack_standard_library(
    "/project/client/offline/node_modules/pyodide/python_stdlib.zip",
    `${made}.zip`,
  );
} else {
  // Not `.gz`, which some hosts unpack on the way.
  bytecode.pack_folder(made, `${made}.bin`);
}
