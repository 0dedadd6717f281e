/** Where the time of a solve went. */
import { sum } from "../lib/format";
import { withDigit } from "../sudoku/grid";
import type { Attempt } from "./attempts";

export interface Pause {
  /** When it began, and how long it was until the next right piece. */
  from: number;
  ms: number;
  /** The right pieces that had been found by then. */
  board: string;
}

/** Nobody searched for the last pieces, if those were filled in. */
export function pausesOf({
  solution,
  found,
  finished,
}: Pick<Attempt, "solution" | "found" | "finished">): Pause[] {
  const toFind = new Set(found.map(([, cell]) => cell));
  let board = [...solution].map((digit, cell) => (toFind.has(cell) ? "." : digit)).join("");
  return found.slice(0, found.length - (finished ?? 0)).map(([ms, cell], index) => {
    const from = found[index - 1]?.[0] ?? 0;
    const pause = { from, ms: ms - from, board };
    board = withDigit(board, cell, Number(solution[cell]));
    return pause;
  });
}

export const longest = (pauses: Pause[], count: number): Pause[] =>
  [...pauses]
    .sort((a, b) => b.ms - a.ms)
    .slice(0, count)
    .sort((a, b) => a.from - b.from);

/** A square for each ninth of the pieces: green if they came at the usual rate or quicker, red if over twice as slowly. */
export function paceSquares(pauses: Pause[]): string {
  const count = Math.min(9, pauses.length);
  const mean = (some: Pause[]) => sum(some.map(({ ms }) => ms)) / some.length;
  const edge = (part: number) => Math.round((part * pauses.length) / count);
  return Array.from({ length: count }, (_, part) => {
    const slowness = mean(pauses.slice(edge(part), edge(part + 1))) / mean(pauses);
    return slowness > 2 ? "🟥" : slowness > 1 ? "🟨" : "🟩";
  }).join("");
}
