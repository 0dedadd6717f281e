import type { ColorView } from "../../api/types";
import { notePad } from "../../store/own";
import { afterMove } from "../../sudoku/board/moves";
import { useSolving } from "../../sudoku/board/useSolving";
import { shapeOf } from "../../sudoku/grid";
import { isHelped, type Table } from "../../table/table";

/** The board with this player's unconfirmed moves on it, and the ways to change it. */
export function useOwnBoard(table: Table<ColorView>, started: boolean) {
  const { state } = table;
  const board = table.pending.reduce(afterMove, state.board);
  const { cellName } = shapeOf(board);
  const solving = useSolving({
    board,
    givens: state.layout,
    pad: notePad(`${table.storageKey}${state.phase}:`),
    aids: !!table.view.options.aids || isHelped(table.view, table.seat) || state.racers.length === 1,
    frozen: !started || !table.myTurn,
    // No move is ever taken back: undo is a new move that restores the cell.
    set: (cell, digit) => table.move(digit ? `place ${digit} ${cellName(cell)}` : `clear ${cellName(cell)}`),
  });
  return { board, ...solving };
}
