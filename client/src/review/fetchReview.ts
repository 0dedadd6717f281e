import { ApiError, refusal, request } from "../api/http";
import type { Review } from "../api/types";

const PATIENCE_MS = 180_000;

async function* lines(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = chunk.value.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop() ?? "";
    yield* parts.filter(Boolean);
  }
  if (rest) yield rest;
}

/** The server answers in JSON lines: progress, and at last the review or an error. */
export const fetchReview = (record: unknown, onProgress: (share: number) => void): Promise<Review> =>
  request("POST", "reviews", { body: record, timeoutMs: PATIENCE_MS }, async (response) => {
    for await (const line of lines(response)) {
      const message = JSON.parse(line) as { progress?: number; review?: Review };
      if (message.review) return message.review;
      if (message.progress === undefined) throw refusal(message);
      onProgress(message.progress);
    }
    throw new ApiError("network");
  });
