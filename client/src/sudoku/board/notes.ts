import type { Layer } from "../../store/shapes";
import { isFilled, shapeOf } from "../grid";

/** Every note asks at every tap what its cell sees, and the board seldom changes in between. */
let latest = { board: "", seen: [] as string[] };

/** The digits that clash with no piece. */
export function fitting(board: string, cell: number, digits = shapeOf(board).digits): number[] {
  if (latest.board !== board)
    latest = { board, seen: shapeOf(board).peers.map((peers) => peers.map((peer) => board[peer]).join("")) };
  return digits.filter((digit) => !latest.seen[cell]?.includes(`${digit}`));
}

/** Takes anything that has an item for each cell. */
export const marksFor = (board: { length: number }, digitsOf: (cell: number) => number[]): Layer =>
  Object.fromEntries(shapeOf(board).cells.map((cell) => [cell, digitsOf(cell)]));

export const allNotes = (board: string): Layer =>
  marksFor(board, (cell) => (isFilled(board, cell) ? [] : fitting(board, cell)));

/** The server writes the notes of a cell as one string of digits. */
export const fromStrings = (notes: string[]): Layer =>
  marksFor(notes, (cell) => [...(notes[cell] ?? "")].map(Number));
export const toStrings = (board: string, marks: Layer): string[] =>
  shapeOf(board).cells.map((cell) => marks[cell]?.join("") ?? "");
