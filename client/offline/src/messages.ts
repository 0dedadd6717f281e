/** What the page and its worker say to each other. */

/** Opens a call, or without a method a live line. All else goes over the port that comes with it. */
export interface Opening {
  request: { path: string; method?: string; headers?: Record<string, string> };
  body?: string | Blob;
}

/** On that port: see `offline/exchange.py`. From either side, nothing at all is the end. */
export type Part = string | Uint8Array | undefined;

/** Makes a worker do one slow job, such as a review, where it holds up no table. */
export interface JobOrder {
  kind: string;
  request: string;
}

export type Order = { serve: true } | Opening | JobOrder;

export type Report =
  /** How far it has started, up to 1. */
  | { started: number }
  /** The worker holds this lock for as long as it lives. */
  | { lock: string }
  /** Asks the page to have this done. Its lines go to the port that comes with it, and then an empty one. */
  | { job: JobOrder }
  | { storageWorks: boolean }
  | { failed: string };
