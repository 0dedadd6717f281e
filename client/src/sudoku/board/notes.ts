import type { Layer } from "../../store/shapes";
import { digitAt, isFilled, shapeOf } from "../grid";

/** The digits that clash with no piece. */
export function fitting(board: string, cell: number, digits = shapeOf(board).digits): number[] {
  const peers = shapeOf(board).peers[cell] ?? [];
  return digits.filter((digit) => !peers.some((peer) => digitAt(board, peer) === digit));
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
