import type { SandokanView } from "../../api/types";
import { isolated } from "../../lib/format";
import { Board } from "../../sudoku/Board";
import { cellFromName } from "../../sudoku/grid";
import { cellsIn, piecesIn } from "../../sudoku/moves";
import { cellWords, pieceName } from "../../sudoku/texts";
import { Compared } from "../../table/Compared";
import type { ReplayProps } from "../../table/game";
import { lessonIn } from "./lesson";
import { callWords, isMistake, lastTurnShown, newsOf } from "./news";
import { Hands } from "./Pad";
import { t } from "./texts";

function moveWords(move: string): string {
  const [verb, first = "", cell = ""] = move.split(" ");
  if (verb === "place")
    return t("movePlace", { piece: pieceName(Number(first)), cell: cellWords(cellFromName(cell)) });
  if (verb === "discard") return t("moveDiscard", { piece: pieceName(Number(first)) });
  return verb === "call" ? callWords(Number(first)) : t(verb === "done" ? "moveDone" : "moveTimeout");
}

export function Replay({ frame, next, names, moment, steps }: ReplayProps<SandokanView>) {
  const state = frame.state;
  const last = state.recent.at(-1);
  const nameOf = (seat: number) => isolated(names[seat] ?? "");
  const lesson = lessonIn(state, null, nameOf);
  const outcome = next?.state.recent.at(-1);
  const boardWith = (move: string, isPlayed: boolean) => {
    const accent = !isPlayed ? "target" : outcome && isMistake(outcome) ? "wrong" : "last";
    const look = isPlayed ? [] : moment?.cells.map(cellFromName);
    const accents = { look, [accent]: cellsIn([move]) };
    return <Board board={state.board} givens={state.layout} ghosts={piecesIn([move])} accents={accents} />;
  };
  return (
    <>
      {moment ? (
        <Compared moment={moment} draw={(move, isPlayed) => [boardWith(move, isPlayed), moveWords(move)]} />
      ) : (
        <Board
          board={state.board}
          givens={state.layout}
          accents={{ ...lastTurnShown(state), ...lesson?.accents }}
          ghosts={lesson?.ghosts}
        />
      )}
      {steps(lesson?.words ?? (last && newsOf(last, nameOf(last.seat), state)))}
      <div class="panel">
        <Hands names={names} state={state} />
      </div>
    </>
  );
}
