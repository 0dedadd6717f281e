import { fitting } from "../board/notes";
import { isFilled, shapeOf, withDigit } from "../grid";

function nextSingle(board: string): [cell: number, digit: number] | undefined {
  const { cells, units, digits } = shapeOf(board);
  const candidates = cells.map((cell) => (isFilled(board, cell) ? [] : fitting(board, cell)));
  const onlyChoice = candidates.findIndex(({ length }) => length === 1);
  if (onlyChoice >= 0) return [onlyChoice, candidates[onlyChoice]?.[0] ?? 0];
  for (const unit of units)
    for (const digit of digits) {
      const [place, another] = unit.filter((cell) => candidates[cell]?.includes(digit));
      if (place !== undefined && another === undefined) return [place, digit];
    }
  return undefined;
}

/** The board with every single laid, and every one that follows from those. */
export function afterSingles(board: string): string {
  const single = nextSingle(board);
  return single ? afterSingles(withDigit(board, ...single)) : board;
}
