import { AboutRulings, Figure, ForTheYoungest, Topic } from "../../rules/parts";
import { exampleBoard, SudokuBasics } from "../../rules/SudokuBasics";
import { BoardPicture } from "../../sudoku/board/Board";
import { SHAPES } from "../../sudoku/grid";
import { t } from "./rules.texts";
import { t as sandokan } from "./texts";

const MIDDLE = 40;
const ROW_AND_BOX = [4, 22];

export const Rules = () => (
  <>
    <SudokuBasics />
    <Topic title={t("turn")} text={[t("turnText"), t("turnText2")]} rulings={[t("openRuling")]} />
    <Topic title={t("call")} text={[t("callText")]} rulings={[t("callRuling")]}>
      <Figure caption={t("callFigure")}>
        <BoardPicture
          board={exampleBoard(ROW_AND_BOX, -1)}
          givens={exampleBoard(ROW_AND_BOX, MIDDLE)}
          accents={{ lit: ROW_AND_BOX.flatMap(SHAPES[9].cellsOfUnit), target: [MIDDLE] }}
        />
      </Figure>
    </Topic>
    <Topic title={t("mistakes")} text={[t("mistakesText")]} rulings={[t("wrongRuling"), t("lateRuling")]} />
    <Topic title={t("end")} text={[t("endText")]} rulings={[t("scoreRuling")]} />
    <ForTheYoungest parts={["small", "helpSandokan"]} />
    <p class="help">{sandokan("keys")}</p>
    <AboutRulings />
  </>
);
