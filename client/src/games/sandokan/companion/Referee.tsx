import { useState } from "preact/hooks";
import type { Solved } from "../../../companion/puzzles";
import { classes } from "../../../lib/format";
import { play } from "../../../lib/sound";
import { notePad } from "../../../store/own";
import { Board } from "../../../sudoku/board/Board";
import { FlipButton, Tray } from "../../../sudoku/board/Tray";
import { useBoardInput } from "../../../sudoku/board/useBoardInput";
import { digitAt, isFilled, shapeOf } from "../../../sudoku/grid";
import { cellWords, pieceName } from "../../../sudoku/texts";
import { t } from "./texts";

/** Says whether one piece is right on one cell, and nothing more. */
export function Referee({ layout, solution }: Solved) {
  const [asked, setAsked] = useState<{ cell: number; digit: number; right: boolean } | null>(null);
  const input = useBoardInput({
    board: layout,
    pad: notePad("referee:"),
    isOpen: (cell) => !isFilled(layout, cell),
    place: (cell, digit) => {
      const right = digitAt(solution, cell) === digit;
      setAsked({ cell, digit, right });
      play(right ? "score" : "wrong");
    },
  });
  const verdict = input.picked === null && input.selected === null ? asked : null;
  return (
    <>
      <p class={classes("verdict", verdict && (verdict.right ? "good" : "bad"))} role="status">
        {verdict
          ? t(verdict.right ? "right" : "wrong", {
              piece: pieceName(verdict.digit),
              cell: cellWords(shapeOf(layout), verdict.cell),
            })
          : t("ask")}
      </p>
      <Board
        board={layout}
        givens={layout}
        input={input}
        ghosts={verdict ? { [verdict.cell]: verdict.digit } : {}}
        accents={verdict ? { [verdict.right ? "target" : "wrong"]: [verdict.cell] } : {}}
      />
      <Tray input={input}>
        <FlipButton />
      </Tray>
    </>
  );
}
