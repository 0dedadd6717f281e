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

export const isRefusal = (error: unknown, code: string): boolean =>
  error instanceof ApiError && error.code === code;

export const isUnanswered = (error: unknown): boolean =>
  !(error instanceof ApiError) || error.code === "network";

/** Only a 4xx says for sure that nothing changed. */
export const mayHaveHappened = (error: unknown): boolean =>
  isUnanswered(error) || (error instanceof ApiError && error.status >= 500);

export function refusal(body: Partial<ErrorBody> | null, status = 0): ApiError {
  const { error, message, details } = body ?? {};
  if (typeof error === "string") return new ApiError(error, status, details ?? {}, message);
  // A proxy answers in its own words, also when the server behind it is down.
  return new ApiError(status === 413 ? "file_too_large" : "network", status);
}
