/** Piece then cell, cell then piece, dragging and typing all end in `place` or `clear`. */
import { useState } from "preact/hooks";
import { useKeys } from "../lib/hooks";
import { stored } from "../lib/storage";
import { digitAt } from "./grid";
import { t } from "./texts";

export const ERASER = 0;

type MarksByCell = Record<number, number[]>;

interface Hands {
  board: string;
  /** Where this board's pencil marks are kept. */
  marksKey: string;
  isOpen(cell: number): boolean;
  place(cell: number, digit: number): void;
  clear?(cell: number): void;
}

export type BoardInput = ReturnType<typeof useBoardInput>;

export function useBoardInput({ board, marksKey, isOpen, place, clear }: Hands) {
  const [picked, setPicked] = useState<number | null>(null);
  const [selected, setSelected] = useState<number | null>(null);
  const [noting, setNoting] = useState(false);
  const marks = stored<MarksByCell>(marksKey, {});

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
    const now = marks.value[cell] ?? [];
    const next = now.includes(digit) ? now.filter((mark) => mark !== digit) : [...now, digit].sort();
    marks.value = { ...marks.value, [cell]: next };
  };

  // Marks are never removed by a piece, so they are still there when a wrong one is taken back.
  const put = (cell: number, digit: number, asMark = noting) => {
    if (!isOpen(cell)) return;
    if (digit !== ERASER && asMark) return digitAt(board, cell) ? undefined : toggleMark(cell, digit);
    if (digit !== ERASER) place(cell, digit);
    else if (digitAt(board, cell)) clear?.(cell);
    else marks.value = { ...marks.value, [cell]: [] };
    reset();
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

  const tapPiece = (digit: number) => {
    if (selected !== null && isOpen(selected)) put(selected, digit);
    else pickUp(digit === picked ? null : digit);
  };

  const keyOnCell = (cell: number, event: KeyboardEvent): boolean => {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    // A French keyboard needs Shift for its digits, so Shift means a note only where it gave no digit.
    const typed = /^[1-9]$/.test(event.key);
    const shifted = event.shiftKey ? /^Digit([1-9])$/.exec(event.code)?.[1] : undefined;
    if (typed) put(cell, Number(event.key));
    else if (shifted) put(cell, Number(shifted), true);
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) put(cell, ERASER);
    else if (["Enter", " "].includes(event.key)) tapCell(cell);
    else return false;
    return true;
  };

  useKeys(({ key }) => {
    if (key === "Escape") reset();
    else if (key.toLowerCase() === "n") toggleNoting();
    else return false;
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
    marks: marks.value,
    /** The digit whose pieces stand out. */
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
  };
}
