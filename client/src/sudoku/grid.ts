/** Cells count 0 to 80, row by row; a layout has `.` for an empty cell. */
import { range } from "../lib/format";

export const CELLS = range(81);
export const DIGITS = range(9, 1);
export const EMPTY_BOARD = ".".repeat(81);

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const blockOf = (cell: number): number => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);

/** 0 for an empty cell. */
export const digitAt = (board: string, cell: number): number => Number(board[cell]) || 0;
export const isFilled = (board: string, cell: number): boolean => (board[cell] ?? ".") !== ".";
export const countFilled = (board: string): number => board.replaceAll(".", "").length;
export const countOf = (pieces: string, digit: number): number => pieces.split(String(digit)).length - 1;

export const withDigit = (board: string, cell: number, digit: number): string =>
  board.slice(0, cell) + (digit || ".") + board.slice(cell + 1);

export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const cellFromName = (name: string): number => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

const seeEachOther = (a: number, b: number): boolean =>
  rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || blockOf(a) === blockOf(b);

export const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && seeEachOther(cell, other)),
);

/** How many of each digit are not on the board; index 0 is the 1. */
export const piecesLeft = (board: string): number[] => DIGITS.map((digit) => 9 - countOf(board, digit));

/** Units count 0 to 8 for the rows, then the columns, then the blocks. */
export const cellsOfUnit = (unit: number): number[] =>
  CELLS.filter((cell) => [rowOf(cell), 9 + columnOf(cell), 18 + blockOf(cell)].includes(unit));

/** The address at which anyone can solve this layout alone. */
export const puzzlePath = (layout: string): string => `puzzle/${layout.replaceAll(".", "0")}`;
