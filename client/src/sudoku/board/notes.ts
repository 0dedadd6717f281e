import type { NotePad } from "../../store/own";
import { CELLS, DIGITS, digitAt, isFilled, PEERS } from "../grid";

export type MarksByCell = Record<number, number[]>;

export const marksOn = (pad: NotePad): MarksByCell => pad.read().marks ?? {};

/** The digits that clash with no piece. */
export const fitting = (board: string, cell: number, digits = DIGITS): number[] =>
  digits.filter((digit) => !PEERS[cell]?.some((peer) => digitAt(board, peer) === digit));

export const marksFor = (digitsOf: (cell: number) => number[]): MarksByCell =>
  Object.fromEntries(CELLS.map((cell) => [cell, digitsOf(cell)]));

export const allNotes = (board: string): MarksByCell =>
  marksFor((cell) => (isFilled(board, cell) ? [] : fitting(board, cell)));

/** The server writes the notes of a cell as one string of digits. */
export const fromStrings = (notes: string[]): MarksByCell =>
  marksFor((cell) => [...(notes[cell] ?? "")].map(Number));
export const toStrings = (marks: MarksByCell): string[] => CELLS.map((cell) => marks[cell]?.join("") ?? "");
