/** On the television between two rounds: a step that helps in the final, a page at a time. */
import { useEffect, useState } from "preact/hooks";
import { newDrill } from "../../api/puzzles";
import { useLoaded } from "../../lib/hooks";
import { BoardPicture } from "../../sudoku/board/Board";
import type { Size } from "../../sudoku/grid";
import { Pager } from "../../sudoku/hints/Pager";
import { t } from "./texts";

const PAGE_MS = 7000;

export function Tip({ size, seed }: { size: Size; seed: number }) {
  const { value: drill } = useLoaded(`${seed}`, () => newDrill("hidden-single", seed, size));
  const [turned, setTurned] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTurned(turned + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [turned]);
  if (!drill) return null;
  const pages = drill.pages.filter(({ stage }) => stage === 3);
  const index = turned % pages.length;
  return (
    <div class="tip">
      <BoardPicture board={drill.board} givens={drill.board} page={pages[index]} />
      <Pager board={drill.board} pages={pages} index={index} heading={t("tip")} />
    </div>
  );
}
