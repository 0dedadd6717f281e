import type { ColorView } from "../../api/types";
import { useKeys } from "../../lib/hooks";
import { play } from "../../lib/sound";
import { stored } from "../../lib/storage";
import { cellName, digitAt, isFilled, piecesLeft } from "../../sudoku/grid";
import { afterMove } from "../../sudoku/moves";
import { cellWords, pieceName, t as sudoku } from "../../sudoku/texts";
import { useBoardInput } from "../../sudoku/useBoardInput";
import type { Table } from "../../table/table";
import { announce, notify } from "../../ui/notices";
import { t } from "./texts";

const UNDO_DEPTH = 200;

/** The board with this player's unconfirmed moves on it, and the ways to change it. */
export function useOwnBoard(table: Table<ColorView>, started: boolean) {
  const { state } = table;
  const board = table.pending.reduce(afterMove, state.board);
  const counts = piecesLeft(board);
  const roundKey = `${table.storageKey}${state.phase}:`;
  const history = stored<[cell: number, before: number][]>(`${roundKey}undo`, []);
  const active = started && table.myTurn;

  const set = (cell: number, digit: number) => {
    table.move(digit ? `place ${digit} ${cellName(cell)}` : `clear ${cellName(cell)}`);
    announce(t(digit ? "laid" : "takenBack", { piece: pieceName(digit), cell: cellWords(cell) }));
    play("place");
  };

  const change = (cell: number, digit: number) => {
    if (digitAt(board, cell) === digit) return;
    if (counts[digit - 1] === 0) return notify(sudoku("noneLeft", { piece: pieceName(digit) }), true);
    history.value = [...history.value.slice(-UNDO_DEPTH), [cell, digitAt(board, cell)]];
    set(cell, digit);
  };

  // No move is ever taken back: undo is a new move that restores the cell. A refused move left nothing to undo.
  const undo = () => {
    const steps = [...history.value];
    let step = steps.pop();
    while (step && digitAt(board, step[0]) === step[1]) step = steps.pop();
    history.value = steps;
    if (step) set(...step);
  };
  useKeys(({ key }) => {
    if (key.toLowerCase() !== "z" || !active) return false;
    undo();
    return true;
  });

  const input = useBoardInput({
    board,
    marksKey: `${roundKey}marks`,
    isOpen: (cell) => active && !isFilled(state.layout, cell),
    place: change,
    clear: (cell) => change(cell, 0),
  });
  return { board, counts, input, undo, mayUndo: active && history.value.length > 0 };
}
