/** What the guides of both sudoku games point at. */
import { SHAPES } from "./grid";
import { pieceName } from "./texts";

const { cellFromName, cellsOfUnit } = SHAPES[9];

const square = (cell: number): string => `.cell[data-drop="${cell}"]`;

export const unitAt = (unit: number): string => cellsOfUnit(unit).map(square).join();

/** The part of a step that has a piece laid, and names it. */
export const placing = (digit: number, cell: string) => ({
  piece: () => pieceName(digit),
  act: {
    move: `place ${digit} ${cell}`,
    pick: `.tray-piece:nth-of-type(${digit})`,
    tap: square(cellFromName(cell)),
  },
});
