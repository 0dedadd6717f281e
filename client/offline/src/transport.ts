/** The page's way to its tables: a worker in the place of a server. One that dies is replaced at the next call. */
import { started } from "../../src/api/starting";
import type { Transport } from "../../src/api/transport";
import { gamesAreSaved } from "../../src/lib/edition";
import type { JobOrder, Opening, Order, Part, Report } from "./messages";

let worker: Worker | undefined;
const endings = new Set<() => void>();

function bury(dead: Worker): void {
  if (worker !== dead) return;
  dead.terminate();
  worker = undefined;
  started.value = 1;
  for (const end of [...endings]) end();
}

const newWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The page starts a job's worker too: in Firefox, a worker that starts another sometimes freezes. */
function runJob(order: JobOrder, port: MessagePort): void {
  const helper = newWorker();
  const end = () => {
    endings.delete(end);
    helper.terminate();
    port.close();
  };
  endings.add(end);
  port.onmessage = end;
  helper.onmessage = ({ data }) => port.postMessage(typeof data === "string" ? data : "");
  helper.onerror = () => port.postMessage("");
  helper.postMessage(order);
}

export function startWorker(): Worker {
  if (worker) return worker;
  const fresh = newWorker();
  fresh.onerror = () => bury(fresh);
  fresh.onmessage = ({ data, ports: [port] }: MessageEvent<Report>) => {
    if ("started" in data) started.value = data.started;
    else if ("storageWorks" in data) gamesAreSaved.value = data.storageWorks;
    else if ("job" in data) port && runJob(data.job, port);
    // No event tells that a browser has ended a worker, but its lock comes free.
    else if ("lock" in data) void navigator.locks.request(data.lock, () => bury(fresh));
    else {
      console.error(data.failed);
      bury(fresh);
    }
  };
  fresh.postMessage({ serve: true } satisfies Order);
  started.value = 0;
  worker = fresh;
  return fresh;
}

function exchange(opening: Opening, heard: (part: string | Uint8Array) => void, ended: () => void) {
  const { port1: port, port2: theirs } = new MessageChannel();
  const hangUp = () => {
    endings.delete(end);
    port.onmessage = null;
    port.postMessage(undefined);
    port.close();
  };
  const end = () => {
    hangUp();
    ended();
  };
  endings.add(end);
  port.onmessage = ({ data }: MessageEvent<Part>) => (data ? heard(data) : end());
  startWorker().postMessage(opening, [theirs]);
  return { port, hangUp };
}

export const toWorker: Transport = {
  call: ({ body, signal, ...request }) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let answer: ReadableStreamDefaultController | undefined;
      const stream = new ReadableStream({ start: (controller) => (answer = controller) });
      const heard = (part: string | Uint8Array) => {
        if (typeof part !== "string") return answer?.enqueue(part);
        const head: ResponseInit = JSON.parse(part);
        resolve(new Response(head.status === 204 ? null : stream, head));
      };
      const { hangUp } = exchange({ request, body }, heard, () => {
        answer?.close();
        reject(new Error("The worker gave no answer."));
      });
      signal.addEventListener("abort", () => {
        hangUp();
        answer?.error(signal.reason);
        reject(signal.reason);
      });
    }),

  openLine(tableId, { opened, heard, closed }) {
    const request = { path: `/tables/${encodeURIComponent(tableId)}/live` };
    const { port, hangUp } = exchange({ request }, (text) => heard(JSON.parse(text as string)), closed);
    queueMicrotask(() => port.onmessage && opened());
    return { send: (message) => port.postMessage(JSON.stringify(message)), close: hangUp };
  },
};
