import { useEffect, useState } from "preact/hooks";
import { isUnanswered } from "../api/errors";

const EVERY_MS = 2500;

export interface Polled<T> {
  value?: T;
  error?: unknown;
  refresh(): void;
}

/** Asks again every few seconds while the page is in sight. A hiccup of the network keeps the last answer. */
export function usePolled<T>(key: string, ask: () => Promise<T>): Polled<T> {
  const [round, setRound] = useState(0);
  const [result, setResult] = useState<{ key?: string; value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const poll = async (first = false) => {
      try {
        const value = first || !document.hidden ? await ask() : undefined;
        if (wanted && value !== undefined) setResult({ key, value });
      } catch (error) {
        const keepsLast = (last: typeof result) =>
          last.key === key && last.value !== undefined && isUnanswered(error);
        if (wanted) setResult((last) => (keepsLast(last) ? last : { key, error }));
      }
      if (wanted) timer = setTimeout(poll, EVERY_MS);
    };
    void poll(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, round]);
  return { ...(result.key === key && result), refresh: () => setRound((count) => count + 1) };
}
