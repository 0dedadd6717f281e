/** Why a turn went wrong: in words, and on the board. */
import type { SandokanMove, SandokanView } from "../../api/types";
import { listed, range } from "../../lib/format";
import type { Accents } from "../../sudoku/Board";
import { cellFromName, cellsOfUnit, digitAt } from "../../sudoku/grid";
import { pieceName } from "../../sudoku/texts";
import { callWords, isMistake } from "./news";
import { t } from "./texts";

interface Lesson {
  words: string;
  accents: Accents;
  ghosts: Record<number, number>;
}

const unitsOf = (cell: number): number[] => range(27).filter((unit) => cellsOfUnit(unit).includes(cell));
const kindOf = (unit: number) => (["Row", "Column", "Block"] as const)[Math.floor(unit / 9)] ?? "Row";

/** A mistake or a missed call in a seat's last turn, once that turn is over. */
function slipOf({ recent, turn, laid }: SandokanView, seat?: number | null): SandokanMove | undefined {
  const own = recent.filter((move) => move.seat === seat);
  const lastTurn = own.filter(({ period }) => period === own.at(-1)?.period);
  if (turn === seat && laid.length) return undefined;
  return lastTurn.filter(isMistake)[0] ?? lastTurn.filter(({ missed }) => missed.length)[0];
}

function mistake(move: SandokanMove, name: string, { board, recent }: SandokanView): Lesson {
  const [cell, digit] = [cellFromName(move.cell ?? ""), move.digit ?? 0];
  const about = { name, piece: pieceName(digit) };
  const wrong = digitAt(board, cell) ? [] : [cell];
  const lesson = (words: string, units: number[], clash: number[] = []) => ({
    words,
    accents: { wrong, clash, look: units.flatMap(cellsOfUnit) },
    ghosts: { [cell]: digit },
  });
  if (move.kind === "apart") {
    const first = recent.find(({ kind, period }) => kind === "place" && period === move.period)?.cell;
    return lesson(t("apart", about), first ? unitsOf(cellFromName(first)) : []);
  }
  for (const unit of unitsOf(cell)) {
    const clash = cellsOfUnit(unit).filter((other) => digitAt(board, other) === digit);
    if (clash.length) return lesson(t(`clashIn${kindOf(unit)}`, about), [unit], clash);
  }
  return lesson(t("deadEnd", about), []);
}

function missedCall({ missed, streaks }: SandokanMove, name: string): Lesson {
  const full = listed(missed.map((unit) => t(`full${kindOf(unit)}`)));
  return {
    words: t("missedCall", { name, full, call: callWords(missed.length + streaks) }),
    accents: { look: missed.flatMap(cellsOfUnit) },
    ghosts: {},
  };
}

/** That of the turn just played, or else of `seat`, whose own stays until they move again: a bot is soon done. */
export function lessonIn(state: SandokanView, seat: number | null, nameOf: (seat: number) => string) {
  const slip = slipOf(state, state.recent.at(-1)?.seat) ?? slipOf(state, seat);
  if (!slip) return undefined;
  const explain = isMistake(slip) ? mistake : missedCall;
  return { ...explain(slip, nameOf(slip.seat), state), seat: slip.seat };
}
