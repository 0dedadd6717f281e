import type { ColorView } from "../../api/types";
import { isolated } from "../../lib/format";
import { Board } from "../../sudoku/board/Board";
import { cellsIn, piecesIn } from "../../sudoku/board/moves";
import { shapeOf } from "../../sudoku/grid";
import type { ReplayProps } from "../../table/game";
import { inOwnWords } from "../../texts/catalogue";
import { t } from "./texts";
import { Whose } from "./together";

export function Replay({ frame, names, seat, moment, steps }: ReplayProps<ColorView>) {
  const { racers, phase, first_round, laid_by } = frame.state;
  const { board, layout } = racers[seat] ?? {};
  const shape = shapeOf(layout ?? "");
  const isWrong = moment?.kind === "wrong_piece";
  const shown = moment ? (isWrong ? [moment.move] : moment.better) : [];
  const round = t(first_round && phase !== "between" ? "final" : "first");
  return (
    <>
      <Board
        board={board ?? ""}
        givens={layout ?? ""}
        ghosts={piecesIn(shape, shown)}
        accents={{
          look: moment?.cells.map(shape.cellFromName),
          target: isWrong ? [] : cellsIn(shape, shown),
          wrong: cellsIn(shape, [...(frame.wrong?.[seat] ?? []), ...(isWrong ? shown : [])]),
          last: frame.seat === seat && frame.move && !moment ? cellsIn(shape, [frame.move]) : [],
        }}
      >
        <Whose laidBy={laid_by} names={names} />
      </Board>
      {steps(laid_by ? t("ourBoard") : `${t("boardOf", { name: isolated(names[seat] ?? "") })} · ${round}`)}
      {moment?.text && <p class="panel">{inOwnWords(moment.text)}</p>}
    </>
  );
}
