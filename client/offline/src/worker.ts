/** The worker: it serves the page's calls with the server's own Python, or does one slow job for one that does. */
import type { PyProxy } from "pyodide/ffi";
import { openDatabase } from "./database";
import type { JobOrder, Opening, Order, Part, Report } from "./messages";
import { startPython } from "./python";

type OpenExchange = (request: string, body: Uint8Array, send: (part: Part) => void) => PyProxy;

const report = (news: Report) => postMessage(news);
const fail = (error: unknown) => report({ failed: String(error) });

function holdLock(): void {
  const lock = `speeltafel-worker-${Math.random()}`;
  void navigator.locks?.request(lock, () => new Promise(() => report({ lock })));
}

function startJob(kind: string, request: string, tell: PyProxy & ((line: string) => void)): () => void {
  const { port1: port, port2: theirs } = new MessageChannel();
  port.onmessage = ({ data }: MessageEvent<string>) => tell(data);
  postMessage({ job: { kind, request } } satisfies Report, { transfer: [theirs] });
  return () => {
    port.onmessage = null;
    port.postMessage(undefined);
    port.close();
    tell.destroy();
  };
}

async function doJob({ kind, request }: JobOrder): Promise<void> {
  const python = await startPython({ print: (line) => postMessage(line), onFatal: fail });
  python.run_job(kind, request);
  postMessage("");
}

async function serve(): Promise<OpenExchange> {
  holdLock();
  const database = openDatabase((storageWorks) => report({ storageWorks }));
  const python = await startPython({ print: console.log, onFatal: fail });
  report({ started: 0.5 });
  const [openExchange, onNews] = await python.serve(database.ask, startJob);
  database.listen(onNews);
  report({ started: 1 });
  return openExchange;
}

async function answer({ request, body }: Opening, port: MessagePort, open: OpenExchange): Promise<void> {
  const bytes =
    body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(body);
  const exchange = open(JSON.stringify(request), bytes, (part) => port.postMessage(part));
  // The page always hangs up, also after our end.
  port.onmessage = ({ data }: MessageEvent<Part>) => {
    if (data) return exchange.hear(data);
    exchange.hang_up();
    exchange.destroy();
    port.onmessage = null;
    port.close();
  };
}

let serving: Promise<OpenExchange>;

self.onmessage = ({ data, ports: [port] }: MessageEvent<Order>) => {
  if ("serve" in data) {
    serving = serve();
    serving.catch(fail);
  } else if ("kind" in data) doJob(data).catch(fail);
  else if (port) serving.then((open) => answer(data, port, open)).catch(fail);
};
