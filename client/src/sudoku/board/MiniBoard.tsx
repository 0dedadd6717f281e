import { countFilled, isFilled, shapeOf } from "../grid";
import { t } from "../texts";

const [STEP, GAP, MARGIN] = [3, 0.8, 2.5];

/** Which cells of someone's board are filled, not with what. */
export function MiniBoard({ name, board, givens }: { name: string; board: string; givens: string }) {
  const { cells, size, boxRows, boxColumns, rowOf, columnOf } = shapeOf(board || givens);
  const at = (index: number, box: number) => MARGIN + index * STEP + Math.floor(index / box) * GAP;
  const dots = (wanted: (cell: number) => boolean) =>
    cells
      .filter(wanted)
      .map((cell) => `M${at(columnOf(cell), boxColumns)} ${at(rowOf(cell), boxRows)}v0`)
      .join("");
  return (
    <svg
      class="mini-board"
      viewBox={`0 0 ${at(size - 1, boxColumns) + MARGIN} ${at(size - 1, boxRows) + MARGIN}`}
      role="img"
      aria-label={t("progress", { name, n: countFilled(board), of: cells.length })}
    >
      <path class="mini-given" d={dots((cell) => isFilled(givens, cell))} />
      <path class="mini-laid" d={dots((cell) => isFilled(board, cell) && !isFilled(givens, cell))} />
    </svg>
  );
}
