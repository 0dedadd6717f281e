import type { Moment, SandokanView } from "../../api/types";
import { isolated } from "../../lib/format";
import { Board } from "../../sudoku/Board";
import { cellFromName } from "../../sudoku/grid";
import { cellsIn, piecesIn } from "../../sudoku/moves";
import { cellWords, pieceName } from "../../sudoku/texts";
import type { ReplayProps } from "../../table/game";
import { callWords, lastTurnShown, newsOf } from "./news";
import { Hands } from "./Pad";
import { t } from "./texts";

function moveWords(move: string): string {
  const [verb, first = "", cell = ""] = move.split(" ");
  if (verb === "place")
    return t("movePlace", { piece: pieceName(Number(first)), cell: cellWords(cellFromName(cell)) });
  if (verb === "discard") return t("moveDiscard", { piece: pieceName(Number(first)) });
  return verb === "call" ? callWords(Number(first)) : t(verb === "done" ? "moveDone" : "moveTimeout");
}

const momentWords = ({ move, better }: Moment): string =>
  t("playedAndBetter", { played: moveWords(move), better: better.map(moveWords).join("; ") });

export function Replay({ frame, names, moment, steps }: ReplayProps<SandokanView>) {
  const state = frame.state;
  const last = state.recent.at(-1);
  const drawn = moment
    ? {
        ghosts: piecesIn([moment.move, ...moment.better]),
        accents: {
          last: state.laid.map(cellFromName),
          look: moment.cells.map(cellFromName),
          wrong: cellsIn([moment.move]).filter((cell) => !cellsIn(moment.better).includes(cell)),
          target: cellsIn(moment.better),
        },
      }
    : lastTurnShown(state);
  return (
    <>
      <Board board={state.board} givens={state.layout} {...drawn} />
      {steps}
      <p class="caption" role="status">
        {moment ? momentWords(moment) : last && newsOf(last, isolated(names[last.seat] ?? ""))}
      </p>
      <div class="panel">
        <Hands names={names} state={state} />
      </div>
    </>
  );
}
