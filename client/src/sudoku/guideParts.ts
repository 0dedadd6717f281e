/** What the guides of both sudoku games point at. */
import { cellFromName, cellsOfUnit } from "./grid";

const square = (cell: number): string => `.cell[data-drop="${cell}"]`;

export const unitAt = (unit: number): string => cellsOfUnit(unit).map(square).join();

export const placing = (digit: number, cell: string) => ({
  move: `place ${digit} ${cell}`,
  pick: `.tray-piece:nth-of-type(${digit})`,
  tap: square(cellFromName(cell)),
});
