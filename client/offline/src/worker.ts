/** The worker: it answers the page's calls with the server's own Python, or does one slow job for one that does. */
import { expose, proxy, type Remote } from "comlink";
import type { PyProxy } from "pyodide/ffi";
import type { Engine, Page, Part } from "../../src/api/device/messages";
import { openDatabase } from "./database";
import { readKeptFilesDirectly } from "./files";
import { addPhotoReader, startPython } from "./python";

type OpenExchange = (request: string, body: Uint8Array, send: (part: Part) => void) => PyProxy;

async function startServing(page: Remote<Page>): Promise<OpenExchange> {
  const lock = `speeltafel-worker-${Math.random()}`;
  void navigator.locks?.request(lock, () => new Promise(() => page.watch(lock)));
  const database = openDatabase((works) => void page.storageWorks(works));
  const python = await startPython({ print: console.log, onFatal: (error) => page.failed(String(error)) });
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
  return openExchange;
}

let serving: { page: Remote<Page>; ready: Promise<OpenExchange> };
const exchanges = new Map<number, Promise<PyProxy>>();

const engine: Engine = {
  async serve(page) {
    const remote = page as unknown as Remote<Page>;
    serving = { page: remote, ready: startServing(remote) };
    await serving.ready;
  },

  async open(id, opening, body) {
    const send = (part: Part) => void serving.page.hear(id, part);
    const bytes = body instanceof Blob ? body.arrayBuffer() : new TextEncoder().encode(body);
    const opened = Promise.all([serving.ready, bytes]).then(async ([open, content]) => {
      if ("path" in opening && opening.path.startsWith("/sudoku/scan")) await addPhotoReader();
      return open(JSON.stringify(opening), new Uint8Array(content), send);
    });
    exchanges.set(id, opened);
    await opened;
  },

  async say(id, text) {
    const opened = exchanges.get(id);
    if (text === undefined) exchanges.delete(id);
    const exchange = await opened;
    exchange?.take(text);
    if (text === undefined) exchange?.destroy();
  },

  async doJob(kind, request, tell) {
    const python = await startPython({ print: (line) => void tell(line), onFatal: () => tell("") });
    python.run_job(kind, request);
    tell("");
  },
};

readKeptFilesDirectly();
expose(engine);
