/** The solver's tools that need the solution, and so are there only when solving alone. */
import { useMemo } from "preact/hooks";
import { wrongOn } from "../sudoku/board/aids";
import type { BoardInput } from "../sudoku/board/useBoardInput";
import { countGaps, withDigit } from "../sudoku/grid";
import { afterSingles } from "../sudoku/tools/singles";
import { t } from "../sudoku/tools/texts";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { notify } from "../ui/notices";
import { type Attempt, change, countHint } from "./attempts";

/** In a puzzle that is all singles, finding them is the puzzle. Only its last squares are a chore. */
const LAST_SQUARES = 12;

type Props = { attempt: Attempt; input: BoardInput };

export function BeforeMistakeButton({ attempt: { layout, board, solution }, input: { history } }: Props) {
  const goBack = async () => {
    if (!(await confirmed(t("beforeMistakeSure"), t("goBack")))) return;
    countHint(layout);
    if (!wrongOn(board, solution).length) return notify(t("noMistake"));
    const moment = history.latest((one) => !wrongOn(one.board, solution).length);
    // Undo may not reach that far, as when the piece was laid on another device.
    history.goTo({
      ...moment,
      board: wrongOn(moment.board, solution).reduce((now, cell) => withDigit(now, cell, 0), moment.board),
    });
  };
  return (
    <Button icon="first" onClick={goBack}>
      {t("beforeMistake")}
    </Button>
  );
}

/** What fills in the rest, once only singles are left. */
export function useFinishing({
  attempt: { layout, board, solution },
  input,
}: Props): (() => void) | undefined {
  const isWanted = !!input.tools;
  const isAllSingles = useMemo(() => isWanted && afterSingles(layout) === solution, [layout, isWanted]);
  const gaps = countGaps(board);
  const isDue = isWanted && gaps > 1 && (!isAllSingles || gaps <= LAST_SQUARES);
  if (!useMemo(() => isDue && afterSingles(board) === solution, [board, isDue])) return undefined;
  return () => {
    change(layout, { finished: gaps });
    input.history.goTo({ board: solution });
  };
}
