import { transport } from "../../src/api/transport";
import { installation } from "../../src/lib/edition";
import { install } from "./installing";
import { startWorker, toWorker } from "./transport";

transport.current = toWorker;

// On a first visit the page comes first, then the download, and the worker when the files are there or it is needed.
if (navigator.serviceWorker?.controller) startWorker();
installation.subscribe((state) => state === "ready" && startWorker());
addEventListener("load", install);
addEventListener("online", () => installation.peek() === "failed" && install());
