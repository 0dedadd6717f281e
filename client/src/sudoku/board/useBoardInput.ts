/** Piece then cell, cell then piece, dragging and typing all end in `place` or `clear`. */
import { useState } from "preact/hooks";
import { useKeys } from "../../lib/hooks";
import type { NotePad } from "../../store/own";
import { notify } from "../../ui/notices";
import { countOf, digitAt, isFilled } from "../grid";
import { pieceName, t } from "../texts";
import { keepPiece, tidyNotes } from "./aids";
import { allNotes, fitting, type MarksByCell, marksFor, marksOn } from "./notes";
import { useHistory } from "./useHistory";

export const ERASER = 0;

interface Hands {
  board: string;
  givens?: string;
  pad: NotePad;
  /** Whether notes may be filled in and tidied for the player. */
  aids?: boolean;
  /** While this is so, nothing can be undone or redone. */
  frozen?: boolean;
  isOpen(cell: number): boolean;
  /** Whether there is such a piece to lay; if not, it says why. */
  mayLay?(digit: number): boolean;
  place(cell: number, digit: number): void;
  /** Without it a piece lies for good, and undo is for notes alone. */
  clear?(cell: number): void;
}

export type BoardInput = ReturnType<typeof useBoardInput>;

/** The digit of a key that asks for a note. */
export function notedDigit(event: KeyboardEvent): number {
  const isDigit = /^[1-9]$/.test(event.key);
  const [, where, digit = 0] = /^(Digit|Numpad)([1-9])$/.exec(event.code) ?? [];
  // A French keyboard needs Shift for its digits, so there Shift means a note only where it gave no digit.
  if (where === "Digit") return event.shiftKey && !isDigit ? Number(digit) : 0;
  // Windows hides Shift on the number pad, and sends the key as if Num Lock were off.
  return event.shiftKey || (!isDigit && event.getModifierState("NumLock")) ? Number(digit) : 0;
}

export function useBoardInput(hands: Hands) {
  const { board, givens = board, pad, aids = false, frozen, isOpen, mayLay, place, clear } = hands;
  const [picked, setPicked] = useState<number | null>(null);
  const [selected, setSelected] = useState<number | null>(null);
  const [noting, setNoting] = useState(false);
  const marks = marksOn(pad);
  const setPiece = (cell: number, digit: number) => (digit ? place(cell, digit) : clear?.(cell));
  const history = useHistory(pad, board, setPiece);
  const setMarks = (changed: MarksByCell) => history.make({ marks: changed });
  const tidy = aids && tidyNotes.value;
  // A piece only hides the notes that it rules out, so they are back when a wrong one is taken off.
  const shown = tidy ? marksFor((cell) => fitting(board, cell, marks[cell] ?? [])) : marks;

  const reset = () => {
    setPicked(null);
    setSelected(null);
  };

  // What was chosen for a note must not be laid as a piece.
  const toggleNoting = () => {
    if (noting) reset();
    setNoting(!noting);
  };

  const toggleMark = (cell: number, digit: number) => {
    if (tidy && !fitting(board, cell, [digit]).length)
      return notify(t("ruledOut", { piece: pieceName(digit) }));
    const now = marks[cell] ?? [];
    setMarks({ [cell]: now.includes(digit) ? now.filter((mark) => mark !== digit) : [...now, digit].sort() });
  };

  const lay = (cell: number, digit: number) => {
    if (digit === digitAt(board, cell) || (digit && mayLay?.(digit) === false)) return;
    if (clear) history.make([cell, digit]);
    else setPiece(cell, digit);
  };

  const put = (cell: number, digit: number, asMark = noting) => {
    if (!isOpen(cell)) return;
    if (digit !== ERASER && asMark) return digitAt(board, cell) ? undefined : toggleMark(cell, digit);
    if (digit !== ERASER || digitAt(board, cell)) lay(cell, digit);
    else setMarks({ [cell]: [] });
    const wasTheLast = digit !== ERASER && countOf(board, digit) >= 8;
    if (!keepPiece.value || picked !== digit || wasTheLast) reset();
  };

  const tapCell = (cell: number) => {
    if (picked !== null && isOpen(cell)) return put(cell, picked);
    setPicked(null);
    setSelected(cell === selected ? null : cell);
  };

  const pickUp = (digit: number | null) => {
    setSelected(null);
    setPicked(digit);
  };

  const tapPiece = (digit: number, asMark = noting) => {
    if (selected !== null && isOpen(selected)) put(selected, digit, asMark);
    else pickUp(digit === picked ? null : digit);
  };

  const keyOnCell = (cell: number, event: KeyboardEvent): boolean => {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (notedDigit(event)) put(cell, notedDigit(event), true);
    else if (/^[1-9]$/.test(event.key)) put(cell, Number(event.key));
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) put(cell, ERASER);
    else if (["Enter", " "].includes(event.key)) tapCell(cell);
    else return false;
    return true;
  };

  useKeys(({ key, shiftKey }) => {
    const letter = key.toLowerCase();
    if (key === "Escape") reset();
    else if (letter === "n") toggleNoting();
    else if (frozen || !["z", "y"].includes(letter)) return false;
    else if (letter === "y" || shiftKey) history.redo();
    else history.undo();
    return true;
  });

  const nextStep = (): string => {
    if (picked === ERASER) return t("nowTakeBack");
    if (picked !== null) return t("nowCell");
    if (selected !== null && isOpen(selected)) return t("nowPiece");
    return t(noting ? "noting" : "pickOrCell");
  };

  return {
    picked,
    selected,
    noting,
    aids,
    marks: shown,
    /** The digit whose pieces and notes stand out. */
    like: picked ?? (selected === null ? 0 : digitAt(board, selected)),
    nextStep: nextStep(),
    toggleNoting,
    walkTo: (cell: number) => picked === null && setSelected(cell),
    tapCell,
    tapPiece,
    pickUp,
    put,
    keyOnCell,
    reset,
    undo: history.undo,
    redo: history.redo,
    mayUndo: history.mayUndo && !frozen,
    mayRedo: history.mayRedo && !frozen,
    fillNotes: () => setMarks(allNotes(tidy ? givens : board)),
    clearNotes: () => setMarks(marksFor(() => [])),
    /** Takes over a hint's notes for the empty cells. */
    takeNotes: (notes: MarksByCell) =>
      setMarks(
        marksFor((cell) => {
          const own = marks[cell] ?? [];
          const hidden = tidy ? own.filter((digit) => !shown[cell]?.includes(digit)) : [];
          return isFilled(board, cell) ? own : [...(notes[cell] ?? []), ...hidden].sort();
        }),
      ),
  };
}
