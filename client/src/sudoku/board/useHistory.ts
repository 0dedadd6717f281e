/** Undo and redo, for pieces and notes alike. A change says what to set; making it gives the one that undoes it. */
import type { NotePad } from "../../store/own";
import { digitAt } from "../grid";
import { type MarksByCell, marksOn } from "./notes";

const DEPTH = 500;

type PieceChange = [cell: number, digit: number];
/** A bare pair is a piece, with 0 for none. */
export type Change = PieceChange | { marks: MarksByCell };

type Pile = "undo" | "redo";

export function useHistory(pad: NotePad, board: string, setPiece: (cell: number, digit: number) => void) {
  const pile = (name: Pile): Change[] => pad.read()[name] ?? [];

  /** Gives the change that undoes this one, or null if nothing changes, as when a refused move is undone. */
  const apply = (change: Change): Change | null => {
    if (Array.isArray(change)) {
      const [cell, digit] = change;
      if (digitAt(board, cell) === digit) return null;
      setPiece(cell, digit);
      return [cell, digitAt(board, cell)];
    }
    const before = Object.entries(change.marks)
      .map(([cell, digits]) => [cell, marksOn(pad)[Number(cell)] ?? [], digits] as const)
      .filter(([, now, next]) => `${now}` !== `${next}`);
    if (!before.length) return null;
    pad.change({ marks: { ...marksOn(pad), ...change.marks } });
    return { marks: Object.fromEntries(before.map(([cell, now]) => [cell, now])) };
  };

  const make = (change: Change) => {
    const back = apply(change);
    if (back) pad.change({ undo: [...pile("undo").slice(-DEPTH), back], redo: [] });
  };

  const travel = (from: Pile, to: Pile) => {
    const changes = [...pile(from)];
    let back: Change | null = null;
    while (!back && changes.length) back = apply(changes.pop() as Change);
    pad.change({ [from]: changes, [to]: back ? [...pile(to), back] : pile(to) });
  };

  return {
    make,
    undo: () => travel("undo", "redo"),
    redo: () => travel("redo", "undo"),
    mayUndo: pile("undo").length > 0,
    mayRedo: pile("redo").length > 0,
  };
}
