import type { SandokanView } from "../../api/types";
import { isolated, listed, signed, sum } from "../../lib/format";
import { Board } from "../../sudoku/board/Board";
import { cellsIn, piecesIn } from "../../sudoku/board/moves";
import { type Shape, shapeOf } from "../../sudoku/grid";
import { cellWords, pieceName } from "../../sudoku/texts";
import { Compared, type Ply, type Side } from "../../table/ending/Compared";
import type { ReplayProps } from "../../table/game";
import { lessonOf } from "./lesson";
import { callWords, isMistake, lastTurnShown, newsOf } from "./news";
import { Hands } from "./Pad";
import { t } from "./texts";

function moveWords(shape: Shape, move: string): string {
  const [verb, first = "", cell = ""] = move.split(" ");
  if (verb === "place")
    return t("movePlace", {
      piece: pieceName(Number(first)),
      cell: cellWords(shape, shape.cellFromName(cell)),
    });
  if (verb === "discard") return t("moveDiscard", { piece: pieceName(Number(first)) });
  return verb === "call" ? callWords(Number(first)) : t(verb === "done" ? "moveDone" : "moveTimeout");
}

/** A line of play, a turn a row: who lays which pieces, and what that wins. */
function Line({ shape, plies, nameOf }: { shape: Shape; plies: Ply[]; nameOf(seat: number): string }) {
  const turns: Ply[][] = [];
  for (const ply of plies) {
    const turn = turns.at(-1);
    if (turn?.[0]?.seat === ply.seat) turn.push(ply);
    else turns.push([ply]);
  }
  const row = (turn: Ply[]) => {
    const pieces = turn.flatMap(({ move }) => Object.values(piecesIn(shape, [move]))).map(pieceName);
    const points = sum(turn.map((ply) => ply.points));
    const deed = pieces.length ? listed(pieces) : moveWords(shape, turn.at(-1)?.move ?? "");
    return `${nameOf(turn[0]?.seat ?? 0)}: ${deed}${points ? ` (${signed(points)})` : ""}`;
  };
  return (
    <ol class="plain line">
      {turns.map((turn, index) => (
        <li key={index}>{row(turn)}</li>
      ))}
    </ol>
  );
}

export function Replay({ frame, next, names, moment, steps }: ReplayProps<SandokanView>) {
  const state = frame.state;
  const shape = shapeOf(state.board);
  const last = state.recent.at(-1);
  const nameOf = (seat: number) => isolated(names[seat] ?? "");
  const lesson = lessonOf(state, last?.seat, nameOf);
  const outcome = next?.state.recent.at(-1);
  const pictureOf = ({ move, isPlayed, line }: Side) => {
    const accent = !isPlayed ? "target" : outcome && isMistake(outcome) ? "wrong" : "last";
    const later = line.slice(1).map((ply) => ply.move);
    const accents = {
      look: cellsIn(shape, [...(moment?.cells ?? []), ...later]),
      [accent]: cellsIn(shape, [move]),
    };
    const ghosts = piecesIn(shape, [move, ...later]);
    return (
      <>
        <Board board={state.board} givens={state.layout} ghosts={ghosts} accents={accents} />
        {line.length > 0 && <Line shape={shape} plies={line} nameOf={nameOf} />}
      </>
    );
  };
  return (
    <>
      {moment ? (
        <Compared moment={moment} draw={(side) => [pictureOf(side), moveWords(shape, side.move)]} />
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
