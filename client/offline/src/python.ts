/** Starts Pyodide with our packages and kernels, and gives the module `speeltafel.offline.browser`. */
import { parseTar } from "nanotar";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import signatures from "../../../build/site/kernels.json?raw";
import librariesUrl from "../../../build/site/libraries.bin?url";
import ownUrl from "../../../build/site/speeltafel.bin?url";
import standardLibraryUrl from "../../../build/site/stdlib.zip?url";
import weightsUrl from "../../../src/speeltafel/sudoku/scanning/network.npz?url";
import { fetched, loadKernels } from "./kernels";

/** Set by vite.config.ts. Pyodide wants its files under their own names, so it is their folder that has the version. */
declare const PYODIDE: { folder: string; info: never };

const PACKAGES = "/packages";

async function unpacked(url: string) {
  const bytes = (await fetched(url)).body?.pipeThrough(new DecompressionStream("gzip"));
  return parseTar(await new Response(bytes).arrayBuffer());
}

function write({ FS }: PyodideAPI, files: Awaited<ReturnType<typeof unpacked>>): void {
  const folders = new Set(files.map(({ name }) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const folder of folders) FS.mkdirTree(`${PACKAGES}/${folder}`);
  for (const { name, data = new Uint8Array() } of files) {
    FS.writeFile(`${PACKAGES}/${name}`, data, { canOwn: true } as object);
  }
}

/** Gives a running Python the weights with which it reads photos. */
export async function addPhotoReader(): Promise<void> {
  const { FS }: PyodideAPI = Reflect.get(globalThis, "pyodide");
  const path = `${PACKAGES}/speeltafel/sudoku/scanning/network.npz`;
  if (FS.analyzePath(path).exists) return;
  FS.writeFile(path, new Uint8Array(await (await fetched(weightsUrl)).arrayBuffer()));
}

interface Listeners {
  print(line: string): void;
  /** Python cannot go on, as when memory has run out. */
  onFatal(error: unknown): void;
}

export async function startPython({ print, onFatal }: Listeners): Promise<PyProxy> {
  const [pyodide, kernels, ...archives] = await Promise.all([
    loadPyodide({
      indexURL: new URL(PYODIDE.folder, location.href).href,
      stdLibURL: standardLibraryUrl,
      // Without a list of packages it has nothing to fetch from elsewhere.
      lockFileContents: { info: PYODIDE.info, packages: {} },
      stdout: print,
    }),
    loadKernels(),
    unpacked(librariesUrl),
    unpacked(ownUrl),
  ]);
  // In the worker's console and in tests, `pyodide.runPython` then reaches the package.
  Object.assign(globalThis, { pyodide });
  Object.assign(Reflect.get(pyodide, "_api"), { on_fatal: onFatal });
  for (const files of archives) write(pyodide, files);
  pyodide.runPython(`import gc, sys; gc.disable(); sys.path.insert(0, "${PACKAGES}")`);
  const python = pyodide.pyimport("speeltafel.offline.browser");
  python.use_kernels(kernels, signatures);
  return python;
}
