/** Which attempts on a puzzle are worth keeping when two devices' attempts come together. */

import type { Item, LayerName } from "../store/shapes";
import { LAYERS } from "../sudoku/board/useHistory";

type Progress = Pick<Item<"puzzles">, "layout" | "solution" | "board" | "at" | "headStart" | LayerName>;

/** Each note, colour and line, as its layer, its key and its value. */
const notesOf = (one: Progress) =>
  LAYERS.flatMap((name) =>
    Object.entries(one[name] ?? {}).flatMap(([key, held]) => held.map((value) => ({ name, key, value }))),
  );

export const isUntouched = (one: Progress): boolean => one.board === one.layout && !notesOf(one).length;

/** Whether `whole` has every piece and note of `part`, or else the right piece in that square. */
function includes(whole: Progress, part: Progress): boolean {
  if (whole.layout !== part.layout) return false;
  // A puzzle that is being played again is not made needless by the first time that it was solved.
  if (part.headStart && !whole.headStart && !isUntouched(part)) return false;
  const isRight = (cell: number) => whole.board[cell] === whole.solution[cell];
  return (
    [...part.board].every((piece, cell) => isRight(cell) || [".", whole.board[cell]].includes(piece)) &&
    notesOf(part).every(
      ({ name, key, value }) => isRight(Number.parseInt(key, 10)) || whole[name]?.[key]?.includes(value),
    )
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
