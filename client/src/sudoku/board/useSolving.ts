import { play } from "../../lib/sound";
import type { NotePad } from "../../store/own";
import { announce, notify } from "../../ui/notices";
import { isFilled, piecesLeft } from "../grid";
import { cellWords, pieceName, t } from "../texts";
import { useBoardInput } from "./useBoardInput";

interface OwnBoard {
  board: string;
  givens: string;
  pad: NotePad;
  aids: boolean;
  frozen?: boolean;
  /** Lays a piece, or with 0 takes it back. */
  set(cell: number, digit: number): void;
}

/** The input for a board of one's own, with nine of each piece, which can be taken back. */
export function useSolving({ set, ...own }: OwnBoard) {
  const counts = piecesLeft(own.board);
  const place = (cell: number, digit: number) => {
    set(cell, digit);
    announce(t(digit ? "laid" : "takenBack", { piece: pieceName(digit), cell: cellWords(cell) }));
    play("place");
  };
  const input = useBoardInput({
    ...own,
    isOpen: (cell) => !own.frozen && !isFilled(own.givens, cell),
    mayLay: (digit) => {
      if (!counts[digit - 1]) notify(t("noneLeft", { piece: pieceName(digit) }), true);
      return !!counts[digit - 1];
    },
    place,
    clear: (cell) => place(cell, 0),
  });
  return { counts, input };
}
