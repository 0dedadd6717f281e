import { useState } from "preact/hooks";
import { checkPuzzle, freshCard, numberedCard } from "../api/puzzles";
import type { Options, SudokuCard } from "../api/types";
import { Board } from "../sudoku/board/Board";
import { FlipButton } from "../sudoku/board/Tray";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { t } from "./texts";

export interface Solved {
  layout: string;
  solution: string;
}

const fetchCard = (number?: unknown): Promise<SudokuCard> =>
  number ? numberedCard(Number(number)) : freshCard();

/** The puzzle that the options `layout`, `card` and `level` stand for. */
export async function fetchPuzzle({ layout, card, level }: Options): Promise<Solved> {
  if (typeof layout === "string") return { layout, solution: (await checkPuzzle(layout)).solution };
  const { layouts, solution } = await fetchCard(card);
  return { layout: layouts[Number(level) - 1] ?? "", solution };
}

/** A layout to copy onto a real board; a screen reader can walk it too. */
export const LayoutToCopy = ({ layout }: { layout: string }) => <Board board={layout} givens={layout} />;

export function SolutionButton({ layout, solution }: Solved) {
  const [open, setOpen] = useState(false);
  return (
    <div class="row puzzle-tools">
      <FlipButton />
      <Button class="grow" icon="check" onClick={() => setOpen(true)}>
        {t("showSolution")}
      </Button>
      {open && (
        <Dialog title={t("solution")} onClose={() => setOpen(false)}>
          <Board board={solution} givens={layout} />
        </Dialog>
      )}
    </div>
  );
}
