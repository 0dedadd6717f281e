import type { View } from "../../api/types";

/** Whether a round that ended unsolved after `ms` was ended by its time limit. A view says "resigned" either way. */
export function ranOutOfTime({ options }: View, ms: number | null | undefined): boolean {
  const limitMs = Number(options.round_seconds) * 1000;
  return limitMs > 0 && (ms ?? 0) >= limitMs;
}
