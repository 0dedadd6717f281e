import type { ErrorBody } from "./types";

/** A refusal by the server, or the code `network` when no answer of the server's came. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly status = 0,
    readonly details: Record<string, unknown> = {},
    message = code,
  ) {
    super(message);
  }
}

export const isUnanswered = (error: unknown): boolean =>
  !(error instanceof ApiError) || error.code === "network";

export function refusal(body: unknown, status = 0): ApiError {
  const { error, message, details } = (body ?? {}) as Partial<ErrorBody>;
  if (typeof error === "string") return new ApiError(error, status, details ?? {}, message);
  // A proxy answers in its own words, also when the server behind it is down.
  return new ApiError(status === 413 ? "file_too_large" : "network", status);
}

export interface Call {
  token?: string | null;
  /** Sent as JSON, or as it is if it is a file. */
  body?: unknown;
  signal?: AbortSignal;
  timeoutMs?: number;
}

export const apiUrl = (path: string): string => new URL(`api/v1/${path}`, document.baseURI).href;

/** Sends a request and reads its answer with `read`, all within the time allowed. */
export async function request<T>(
  method: string,
  path: string,
  { token, body, signal, timeoutMs = 30_000 }: Call,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const timer = setTimeout(stop, timeoutMs);
  signal?.addEventListener("abort", stop);
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(apiUrl(path), {
      method,
      cache: "no-store",
      signal: stopper.signal,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && {
          "Content-Type": isFile ? "application/octet-stream" : "application/json",
        }),
      },
      body: isFile ? body : JSON.stringify(body),
    });
    if (!response.ok) throw refusal(await response.json().catch(() => null), response.status);
    return await read(response);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("network");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

export const api = <T = unknown>(method: string, path: string, call: Call = {}): Promise<T> =>
  request(method, path, call, async (response) => (response.status === 204 ? undefined : response.json()));

export const apiFile = (method: string, path: string, call: Call = {}): Promise<Blob> =>
  request(method, path, call, (response) => response.blob());
