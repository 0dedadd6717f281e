/** The compiled solver and searches, as the `Module` of `offline/kernels.py`. */
import type { PyBuffer } from "pyodide/ffi";
import sandokan from "../../../build/site/kernels-sandokan.wasm?url";
import sudoku from "../../../build/site/kernels-sudoku.wasm?url";
import trio from "../../../build/site/kernels-trio.wasm?url";
import { fetched } from "./files";

const PAGE_BYTES = 65_536;

/** Python asks for a module in the middle of a call and cannot wait, so their bytes are read beforehand. */
export async function kernelLoader() {
  const files = Object.entries({ sandokan, sudoku, trio }).map(
    async ([part, url]) => [part, await (await fetched(url)).arrayBuffer()] as const,
  );
  const codes = Object.fromEntries(await Promise.all(files));
  return (part: string) => loaded(codes[part] as ArrayBuffer);
}

function loaded(code: ArrayBuffer) {
  const env = { exp: Math.exp, expf: Math.exp };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env });
  const memory = exports.memory as WebAssembly.Memory;
  const base: number = (exports.__heap_base as WebAssembly.Global).value;
  return {
    base,
    run(name: string, frame: PyBuffer, slotsAt: number): number {
      const view = frame.getBuffer("u8");
      try {
        const lacking = base + view.nbytes - memory.buffer.byteLength;
        if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
        const inside = new Uint8Array(memory.buffer, base, view.nbytes);
        inside.set(view.data);
        const status = (exports[name] as (slots: number) => number)(base + slotsAt);
        view.data.set(inside);
        return status;
      } finally {
        view.release();
      }
    },
  };
}
