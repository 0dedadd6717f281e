/** The keys of a board. With the solver's tools they are those that SudokuPad and Sudoku Exchange have. */
import type { Mode } from "../tools/noting";
import { solverTools } from "./aids";

export const MODE_KEYS: Record<string, Mode> = {
  z: "piece",
  x: "corners",
  c: "marks",
  v: "colours",
  k: "tints",
  l: "lines",
};

/** The digit of a key that is pressed with Shift. */
export function shiftedDigit(event: KeyboardEvent): number {
  const isDigit = /^[1-9]$/.test(event.key);
  const [, where, digit = 0] = /^(Digit|Numpad)([1-9])$/.exec(event.code) ?? [];
  // A French keyboard needs Shift for its digits, so there Shift means a note only where it gave no digit.
  if (where === "Digit") return event.shiftKey && !isDigit ? Number(digit) : 0;
  // Windows hides Shift on the number pad, and sends the key as if Num Lock were off.
  return event.shiftKey || (!isDigit && event.getModifierState("NumLock")) ? Number(digit) : 0;
}

/** The digit that a key enters, and how if the key says so. */
export function typed(event: KeyboardEvent, size: number): [digit: number, mode?: Mode] | undefined {
  const entry = (digit: number, mode?: Mode): ReturnType<typeof typed> =>
    digit && digit <= size ? [digit, mode] : undefined;
  const shifted = shiftedDigit(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]);
    return solverTools.value ? entry(digit, event.shiftKey || shifted ? "colours" : "marks") : undefined;
  }
  if (shifted) return entry(shifted, solverTools.value ? "corners" : "marks");
  return entry(Number(event.key));
}
