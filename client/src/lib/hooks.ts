import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Renders again every `everyMs` while `running`. */
export function useTicks(everyMs: number, running = true): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs, running]);
}

/** Runs when `value` differs from the render before; not on the first render. */
export function useChange<T>(value: T, react: (before: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (!Object.is(before, value)) react(before);
  });
}

/** False around a part of the page that must leave the keyboard to another. */
export const HasKeys = createContext(true);

/** Page-wide shortcuts, except while typing or in a dialog. The handler returns whether it took the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = useContext(HasKeys) ? handle : () => false;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const typing = (event.target as Element).closest?.("input, textarea, select");
      const covered = document.querySelector("dialog[open]");
      if (typing || covered || event.altKey || event.defaultPrevented) return;
      if (
        (event.ctrlKey || event.metaKey) &&
        !/^[zya]$/i.test(event.key) &&
        !/^(Digit|Numpad)\d/.test(event.code)
      )
        return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** Keeps the screen on, where the browser allows that (it does not over plain http). */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  retry(): void;
}

/** The result of `fetcher`, fetched again whenever `key` changes. Its signal says when it is no longer wanted. */
export function useLoaded<T>(key: string, fetcher: (signal: AbortSignal) => Promise<T>): Loaded<T> {
  const [tries, setTries] = useState(0);
  const attempt = `${tries}:${key}`;
  const [result, setResult] = useState<{ attempt?: string; value?: T; error?: unknown }>({});
  useEffect(() => {
    const wanted = new AbortController();
    fetcher(wanted.signal).then(
      (value) => wanted.signal.aborted || setResult({ attempt, value }),
      (error: unknown) => wanted.signal.aborted || setResult({ attempt, error }),
    );
    return () => wanted.abort();
  }, [attempt]);
  return { ...(result.attempt === attempt && result), retry: () => setTries(tries + 1) };
}

/** A ref for a box, and its size once it is on the page. */
export function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

/** Whether `condition` has held for `ms` on end; it keeps a hiccup from making the screen jump. */
export function useLasting(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}
