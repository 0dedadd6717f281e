import { BoardPicture } from "../sudoku/board/Board";
import { SHAPES } from "../sudoku/grid";
import { pieceName } from "../sudoku/texts";
import { Figure, Topic } from "./parts";
import { t } from "./texts";

/** The examples are cut from the first card of the deck. */
const SOLUTION = "847951362519236748623478195738564921264193587195782634351849276982617453476325819";

/** A board with just these units on it, but for the `gap`. */
export function exampleBoard(units: number[], gap: number): string {
  const shown = units.flatMap(SHAPES[9].cellsOfUnit);
  return [...SOLUTION].map((digit, cell) => (shown.includes(cell) && cell !== gap ? digit : ".")).join("");
}

export function SudokuBasics() {
  const board = exampleBoard([0, 10, 26], 4);
  return (
    <Topic title={t("sudoku")} text={[t("sudokuText")]} rulings={[t("cardsRuling")]}>
      <Figure caption={t("sudokuFigure", { piece: pieceName(5) })}>
        <BoardPicture board={board} givens={board} accents={{ target: [4] }} ghosts={{ 4: 5 }} />
      </Figure>
    </Topic>
  );
}
