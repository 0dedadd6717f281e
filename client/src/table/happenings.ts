import { useEffect, useState } from "preact/hooks";
import { useChange } from "../lib/hooks";
import { play, type Sound } from "../lib/sound";
import { announce } from "../ui/notices";

/** Speaks every move that is new since the last render, and sounds the newest. */
export function useHappenings<Happening extends { number: number }>(
  recent: Happening[],
  words: (happening: Happening) => string,
  sound: (happening: Happening) => Sound | undefined,
): void {
  const newest = recent.at(-1);
  useChange(newest?.number ?? 0, (before) => {
    for (const happening of recent) if (happening.number > before) announce(words(happening));
    const noise = newest && newest.number > before && sound(newest);
    if (noise) play(noise);
  });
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
