/** Which attempts on a puzzle are worth keeping when two devices' attempts come together. */

import type { Item } from "../store/shapes";

type Progress = Pick<Item<"puzzles">, "layout" | "solution" | "board" | "at" | "headStart" | "marks">;

export const isUntouched = ({ layout, board, marks = {} }: Progress): boolean =>
  board === layout && !Object.values(marks).some((digits) => digits.length);

/** Whether `whole` has every piece and note of `part`, or else the right piece in that square. */
function includes(whole: Progress, part: Progress): boolean {
  if (whole.layout !== part.layout) return false;
  // A puzzle that is being played again is not made needless by the first time that it was solved.
  if (part.headStart && !whole.headStart && !isUntouched(part)) return false;
  return [...part.board].every(
    (piece, cell) =>
      whole.board[cell] === whole.solution[cell] ||
      ([".", whole.board[cell]].includes(piece) &&
        (part.marks?.[cell] ?? []).every((digit) => whole.marks?.[cell]?.includes(digit))),
  );
}

/** Leaves out each attempt that another includes. Of equals the latest stays, or else the first that is listed. */
export function furthest<T extends Progress>(all: T[]): T[] {
  const latestFirst = [...all].sort((a, b) => b.at - a.at);
  return latestFirst.filter((one, index) =>
    latestFirst.every(
      (other, otherIndex) =>
        other === one || !includes(other, one) || (index < otherIndex && includes(one, other)),
    ),
  );
}
