import { useState } from "preact/hooks";
import type { SandokanView } from "../../api/types";
import { useChange } from "../../lib/hooks";
import { notePad } from "../../store/own";
import { afterMove } from "../../sudoku/board/moves";
import { type BoardInput, useBoardInput } from "../../sudoku/board/useBoardInput";
import { countOf, isFilled, shapeOf } from "../../sudoku/grid";
import { pieceName, t as sudoku } from "../../sudoku/texts";
import { isHelped, type Table } from "../../table/table";
import { notify } from "../../ui/notices";
import { t } from "./texts";
import { turnAfter } from "./turn";

const withoutPieceOf = (hand: string, move: string): string =>
  hand.replace(/^(?:place|discard) (\d)/.exec(move)?.[1] ?? "", "");

/** The board and the hand with unconfirmed moves made, and what a tap on a piece does: lay it, or box it. */
export function useHand(table: Table<SandokanView>) {
  const { state, seat, myTurn, pending } = table;
  const [skipping, setSkipping] = useState(false);
  const picksDiscard = myTurn && (skipping || state.late);
  const board = pending.reduce(afterMove, state.board);
  const hand = pending.reduce(withoutPieceOf, state.hands[seat ?? -1] ?? "");

  const turn = turnAfter(state, pending, hand.length);

  const spend = (digit: number, move: string) => {
    if (countOf(hand, digit)) table.move(move);
    else notify(sudoku("noneLeft", { piece: pieceName(digit) }), true);
  };
  const discard = (digit: number) => {
    if (!pending.length) spend(digit, `discard ${digit}`);
  };

  const laying = useBoardInput({
    board,
    pad: notePad(table.storageKey),
    solves: true,
    aids: !!table.view.options.aids || isHelped(table.view, seat),
    isOpen: (cell) => seat !== null && !picksDiscard && !isFilled(board, cell),
    place: (cell, digit) => {
      if (turn.actions.includes("place")) spend(digit, `place ${digit} ${shapeOf(board).cellName(cell)}`);
      else notify(t(turn.actions.length ? "twoLaid" : "notYourTurn"), true);
    },
  });
  const discarding: BoardInput = {
    ...laying,
    tapPiece: discard,
    keyOnCell: (_, { key }) => {
      const isDigit = /^[1-9]$/.test(key);
      if (isDigit) discard(Number(key));
      return isDigit;
    },
  };
  useChange(`${seat}:${state.turn}:${state.box}`, () => setSkipping(false));
  useChange(`${seat}:${picksDiscard}`, laying.reset);

  return {
    board,
    hand,
    counts: shapeOf(board).digits.map((digit) => countOf(hand, digit)),
    input: picksDiscard ? discarding : laying,
    turn,
    picksDiscard,
    toggleSkipping: () => setSkipping(!skipping),
  };
}
