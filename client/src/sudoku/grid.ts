/** Cells count from 0, row by row. A board is a character for each, `.` if it is empty, so its length tells its shape. */
import { range } from "../lib/format";

export const SIZES = [4, 6, 9] as const;
export type Size = (typeof SIZES)[number];

export const sizeName = (size: number): string => `${size}×${size}`;

function makeShape(size: Size, boxRows: number) {
  const boxColumns = size / boxRows;
  const cells = range(size * size);
  const rowOf = (cell: number): number => Math.floor(cell / size);
  const columnOf = (cell: number): number => cell % size;
  const blockOf = (cell: number): number =>
    Math.floor(rowOf(cell) / boxRows) * boxRows + Math.floor(columnOf(cell) / boxColumns);
  /** Units count from 0 through the rows, then the columns, then the blocks. */
  const unitsOf = (cell: number): number[] => [rowOf(cell), size + columnOf(cell), 2 * size + blockOf(cell)];
  const units = range(3 * size).map((unit) => cells.filter((cell) => unitsOf(cell).includes(unit)));
  const cellsOfUnit = (unit: number): number[] => units[unit] ?? [];
  return {
    size,
    boxRows,
    boxColumns,
    cells,
    digits: range(size, 1),
    empty: ".".repeat(cells.length),
    units,
    peers: cells.map((cell) =>
      [...new Set(unitsOf(cell).flatMap(cellsOfUnit))].filter((other) => other !== cell),
    ),
    rowOf,
    columnOf,
    unitsOf,
    cellsOfUnit,
    cellName: (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`,
    cellFromName: (name: string): number => (Number(name[1]) - 1) * size + Number(name[3]) - 1,
  };
}

export type Shape = ReturnType<typeof makeShape>;

export const SHAPES: Record<Size, Shape> = { 4: makeShape(4, 2), 6: makeShape(6, 2), 9: makeShape(9, 3) };

/** Of a board, or of anything else that has an item for each cell. A board that is not known yet counts as 9×9. */
export const shapeOf = ({ length }: { length: number }): Shape =>
  SHAPES[Math.sqrt(length) as Size] ?? SHAPES[9];

/** 0 for an empty cell. */
export const digitAt = (board: string, cell: number): number => Number(board[cell]) || 0;
export const isFilled = (board: string, cell: number): boolean => (board[cell] ?? ".") !== ".";
export const countFilled = (board: string): number => board.replaceAll(".", "").length;
export const countGaps = (board: string): number => board.length - countFilled(board);
export const countOf = (pieces: string, digit: number): number => pieces.split(String(digit)).length - 1;

export const withDigit = (board: string, cell: number, digit: number): string =>
  board.slice(0, cell) + (digit || ".") + board.slice(cell + 1);

/** How many of each digit are not on the board; index 0 is the 1. */
export function piecesLeft(board: string): number[] {
  const { size, digits } = shapeOf(board);
  return digits.map((digit) => size - countOf(board, digit));
}

/** The address at which anyone can solve this layout alone. */
export const puzzlePath = (layout: string): string => `puzzle/${layout.replaceAll(".", "0")}`;

/** The layout in such an address, if it is whole. */
export const layoutIn = (digits: string): string | undefined =>
  /^\d+$/.test(digits) && shapeOf(digits).cells.length === digits.length
    ? digits.replaceAll("0", ".")
    : undefined;
