import { AboutRulings, Figure, ForTheYoungest, Topic } from "../../rules/parts";
import { SudokuBasics } from "../../rules/SudokuBasics";
import { MiniBoard } from "../../sudoku/board/MiniBoard";
import { levelName, t as sudoku } from "../../sudoku/texts";
import { t } from "./rules.texts";
import { t as color } from "./texts";

const HARDEST_FIRST = [
  "..7....625...3...8......1...385..9..2........1.5....34...8..2...8.617..3.76......",
  "..7....6251..3...8......1...385..9..2.4.....71.5....34...8..2..98.617..3.76......",
  "..7....6251..36.48......1...385..9.12.4.....71.578..34.5.8..2..982617..3.76.2...9",
  "..7....6251..36748....7.19..385..9.12.4.93..71.578..34.5.8..2..982617..3476.2.819",
];

export const Rules = () => (
  <>
    <SudokuBasics />
    <Topic
      title={t("first")}
      text={[t("firstText")]}
      rulings={[t("checkRuling"), t("secretRuling"), t("resignRuling")]}
    />
    <Topic title={t("final")} text={[t("finalText")]} rulings={[t("fewerRuling"), t("placesRuling")]}>
      <Figure caption={t("finalFigure")}>
        <div class="figure-row side-by-side">
          {HARDEST_FIRST.map((layout, index) => (
            <div key={layout}>
              <b>{color("placeN", { n: index + 1 })}</b>
              <MiniBoard name={levelName(4 - index)} board={layout} givens="" />
              <div>{levelName(4 - index)}</div>
            </div>
          ))}
        </div>
      </Figure>
    </Topic>
    <Topic title={t("fair")} text={[t("fairText")]} />
    <ForTheYoungest parts={["small", "helpColor", "together"]} />
    <p class="help">{sudoku("keys")}</p>
    <AboutRulings />
  </>
);
