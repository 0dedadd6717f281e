/** Brings back the Python of `image.ts` with our packages and kernels, and gives `speeltafel.offline.browser`. */
import { parseTar } from "nanotar";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import layout from "../../../build/site/image/layout.json?raw";
import librariesUrl from "../../../build/site/image/libraries.bin?url";
import memoryUrl from "../../../build/site/image/memory.bin?url";
import arraysUrl from "../../../build/site/image/multiarray_umath.wasm?url";
import pydanticUrl from "../../../build/site/image/pydantic_core.wasm?url";
import ownUrl from "../../../build/site/image/speeltafel.bin?url";
import standardLibraryUrl from "../../../build/site/image/stdlib.zip?url";
import algebraUrl from "../../../build/site/image/umath_linalg.wasm?url";
import signatures from "../../../build/site/kernels.json?raw";
import weightsUrl from "../../../src/speeltafel/sudoku/scanning/network.npz?url";
import { fetched } from "./files";
import { type Layout, PACKAGES, type Runtime, restore, write } from "./image";
import { kernelLoader } from "./kernels";
import { linked } from "./linking";
import { unpacked } from "./packed";

/** Set by vite.config.ts. Pyodide wants its files under their own names, so it is their folder that has the version. */
declare const PYODIDE: { folder: string; info: never };

const LAYOUT: Layout = JSON.parse(layout);
const EXTENSIONS = [pydanticUrl, arraysUrl, algebraUrl];

const opened = async (url: string) => unpacked(await fetched(url));
const filesIn = async (url: string) => parseTar(await (await opened(url)).arrayBuffer());

async function restoredRuntime(folder: string, settings: Runtime): Promise<Runtime> {
  const extensions = Promise.all(EXTENSIONS.map((url) => WebAssembly.compileStreaming(fetched(url))));
  const code = await import(/* @vite-ignore */ `${folder}pyodide.asm.mjs`);
  const starting = linked(code.default, settings, extensions);
  const [runtime, memory] = await Promise.all([starting, opened(memoryUrl)]);
  await restore(runtime, LAYOUT, memory.body as ReadableStream);
  return runtime;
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
  const folder = new URL(PYODIDE.folder, location.href).href;
  const archives = Promise.all([filesIn(librariesUrl), filesIn(ownUrl)]);
  const [pyodide, loadKernels] = await Promise.all([
    loadPyodide({
      indexURL: folder,
      _loadSnapshot: Uint8Array.from(LAYOUT.header),
      createPyodideModule: (settings) => restoredRuntime(folder, settings as never) as never,
      stdLibURL: standardLibraryUrl,
      // Without a list of packages it has nothing to fetch from elsewhere.
      lockFileContents: { info: PYODIDE.info, packages: {} },
      stdout: print,
      fsInit: async (FS) => write(FS, (await archives).flat()),
    }),
    kernelLoader(),
    archives,
  ]);
  // In the worker's console and in tests, `pyodide.runPython` then reaches the package.
  Object.assign(globalThis, { pyodide });
  Object.assign(Reflect.get(pyodide, "_api"), { on_fatal: onFatal });
  const python = pyodide.pyimport("speeltafel.offline.browser");
  python.wake(loadKernels, signatures);
  return python;
}
