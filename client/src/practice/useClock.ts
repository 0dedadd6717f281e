import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

const TICK_MS = 500;
/** A longer gap between ticks means that the device slept. */
const LONGEST_GAP_MS = 10_000;

/** Adds to `ms` while `running` and the page is in sight. Returns a function that reads it to the millisecond. */
export function useClock(ms: Signal<number>, running: boolean): () => number {
  const since = useRef<number | null>(null);
  const read = () => {
    if (since.current === null) return ms.peek();
    const now = performance.now();
    ms.value = ms.peek() + Math.round(Math.min(now - since.current, LONGEST_GAP_MS));
    since.current = now;
    return ms.peek();
  };
  useLayoutEffect(() => {
    if (!running) return;
    const settle = () => {
      read();
      since.current = document.hidden ? null : performance.now();
    };
    settle();
    const timer = setInterval(read, TICK_MS);
    document.addEventListener("visibilitychange", settle);
    addEventListener("pagehide", read);
    return () => {
      read();
      since.current = null;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", settle);
      removeEventListener("pagehide", read);
    };
  }, [ms, running]);
  return read;
}
