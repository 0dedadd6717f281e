import { useChange } from "../../lib/hooks";
import { play, type Sound } from "../../lib/sound";
import { announce } from "../../ui/notices";
import { type Table, tellsNews } from "../table";

/** Speaks and animates every move that is new since the last render, and sounds the newest. */
export function useRecentMoves<Move extends { number: number }>(
  table: Table,
  recent: Move[],
  words: (move: Move) => string,
  sound: (move: Move) => Sound | undefined,
  animate: (move: Move) => void,
): void {
  const newest = recent.at(-1);
  useChange(newest?.number ?? 0, (before) => {
    if (!tellsNews(table)) return;
    for (const move of recent.filter(({ number }) => number > before)) {
      announce(words(move));
      animate(move);
    }
    const noise = newest && newest.number > before && sound(newest);
    if (noise) play(noise);
  });
}
