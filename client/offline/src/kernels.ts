/** The compiled solver and searches, as the `Module` of `offline/kernels.py`. */
import type { PyBuffer } from "pyodide/ffi";
import kernelsUrl from "../../../build/site/kernels.wasm?url";

const PAGE_BYTES = 65_536;

export async function fetched(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

export async function loadKernels() {
  const code = await (await fetched(kernelsUrl)).arrayBuffer();
  const env = { exp: Math.exp, expf: Math.exp };
  const { exports } = (await WebAssembly.instantiate(code, { env })).instance;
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
