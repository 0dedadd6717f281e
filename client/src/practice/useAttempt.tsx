import type { Signal } from "@preact/signals";
import { drawnHint } from "../api/puzzles";
import { duration } from "../lib/format";
import { useSolving } from "../sudoku/board/useSolving";
import { useHint } from "../sudoku/hints/useHint";
import { type Attempt, countHint, notesOn, setPiece } from "./attempts";
import { useClock } from "./useClock";

export const Stopwatch = ({ ms }: { ms: Signal<number> }) => (
  <span class="stopwatch" role="timer">
    {duration(ms.value)}
  </span>
);

/** The clock, the input and the hints of a puzzle that is being solved alone. */
export function useAttempt(attempt: Attempt, paused = false) {
  const { layout, board } = attempt;
  const clock = useClock(attempt, !paused);
  const { counts, input } = useSolving({
    board,
    givens: layout,
    pad: notesOn(layout),
    aids: true,
    frozen: paused,
    set: (cell, digit) => setPiece(layout, cell, digit, clock.read()),
  });
  const take = async (notes: string[]) => {
    const drawn = await drawnHint({ layout, board, notes });
    countHint(layout);
    return drawn;
  };
  return { clock, counts, input, hint: useHint({ position: board, input, allowed: !paused, take }) };
}
