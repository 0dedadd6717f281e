/** The worker: it answers the page's calls with the server's own Python, or does one slow job for one that does. */
import { expose, proxy, type Remote } from "comlink";
import type { PyProxy } from "pyodide/ffi";
import { openDatabase } from "./database";
import { addPhotoReader, startPython } from "./python";

/** A piece of an answer, as `offline/exchange.py` describes it. From either side, nothing at all is the end. */
export type Part = string | Uint8Array | undefined;

/** A call, or the live line of a table. */
export type Opening = { method: string; path: string; headers: Record<string, string> } | { table: string };

/** What the page does for its worker. */
export interface Page {
  /** `share` says how far the worker has started, up to 1. */
  started(share: number): void;
  storageWorks(works: boolean): void;
  /** The worker holds this lock for as long as it lives. */
  watch(lock: string): void;
  failed(error: string): void;
  hear(exchange: number, part: Part): void;
  /** Has another worker do a job, and gives a way to stop it. `tell` gets each line, and then an empty one. */
  startJob(kind: string, request: string, tell: (line: string) => void): () => void;
}

type OpenExchange = (request: string, body: Uint8Array, send: (part: Part) => void) => PyProxy;

async function startServing(page: Remote<Page>): Promise<OpenExchange> {
  const lock = `speeltafel-worker-${Math.random()}`;
  void navigator.locks?.request(lock, () => new Promise(() => page.watch(lock)));
  const database = openDatabase((works) => void page.storageWorks(works));
  const python = await startPython({ print: console.log, onFatal: (error) => page.failed(String(error)) });
  void page.started(0.5);
  const startJob = (kind: string, request: string, tell: PyProxy & ((line: string) => void)) => {
    let isWanted = true;
    const started = page.startJob(
      kind,
      request,
      proxy((line: string) => void (isWanted && tell(line))),
    );
    return () => {
      isWanted = false;
      tell.destroy();
      void started.then((stop) => stop());
    };
  };
  const [openExchange, onNews] = await python.serve(database.ask, startJob);
  database.listen(onNews);
  void page.started(1);
  return openExchange;
}

let serving: { page: Remote<Page>; ready: Promise<OpenExchange> };
const exchanges = new Map<number, Promise<PyProxy>>();

const engine = {
  async serve(page: Page): Promise<void> {
    const remote = page as unknown as Remote<Page>;
    serving = { page: remote, ready: startServing(remote) };
    await serving.ready;
  },

  async open(id: number, opening: Opening, body?: string | Blob): Promise<void> {
    const send = (part: Part) => void serving.page.hear(id, part);
    const bytes = body instanceof Blob ? body.arrayBuffer() : new TextEncoder().encode(body);
    const opened = Promise.all([serving.ready, bytes]).then(async ([open, content]) => {
      if ("path" in opening && opening.path.startsWith("/sudoku/scan")) await addPhotoReader();
      return open(JSON.stringify(opening), new Uint8Array(content), send);
    });
    exchanges.set(id, opened);
    await opened;
  },

  /** Without a text the page hangs up, which it does after the worker's end too. */
  async say(id: number, text?: string): Promise<void> {
    const opened = exchanges.get(id);
    if (text === undefined) exchanges.delete(id);
    const exchange = await opened;
    exchange?.take(text);
    if (text === undefined) exchange?.destroy();
  },

  async doJob(kind: string, request: string, tell: (line: string) => void): Promise<void> {
    const python = await startPython({ print: (line) => void tell(line), onFatal: () => tell("") });
    python.run_job(kind, request);
    tell("");
  },
};

export type Engine = typeof engine;
expose(engine);
