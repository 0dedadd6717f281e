import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { own } from "../store/own";
import { type Attempt, attemptOn, change, isSolved, lastingId } from "./attempts";

const TICK_MS = 500;
/** A longer gap between ticks means that the device slept. */
const LONGEST_GAP_MS = 10_000;

/**
 * An attempt's clock, which goes while `running` and the page is in sight. A move stores it, and so does stopping:
 * storing each tick would keep a group's sync busy. `read` gives it to the millisecond.
 */
export function useClock(attempt: Attempt, running: boolean) {
  const ms = useSignal(attempt.ms);
  const since = useRef<number | null>(null);
  const read = (): number => {
    const now = performance.now();
    const passed = since.current === null ? 0 : Math.round(Math.min(now - since.current, LONGEST_GAP_MS));
    if (since.current !== null) since.current = now;
    // Another tab or device may have played on.
    ms.value = Math.max(ms.peek() + passed, attemptOn(attempt.layout)?.ms ?? 0);
    return ms.peek();
  };
  useLayoutEffect(() => {
    if (!running) return;
    const shelf = own("puzzles");
    const store = () => {
      const now = own("puzzles") === shelf && attemptOn(attempt.layout);
      if (!now || lastingId(now) !== lastingId(attempt) || isSolved(now)) return;
      if (read() > now.ms) change(now.layout, { ms: ms.peek() });
    };
    const settle = () => {
      store();
      since.current = document.hidden ? null : performance.now();
    };
    settle();
    const timer = setInterval(read, TICK_MS);
    document.addEventListener("visibilitychange", settle);
    addEventListener("pagehide", store);
    return () => {
      store();
      since.current = null;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", settle);
      removeEventListener("pagehide", store);
    };
  }, [running]);
  return { ms, read };
}
