import { useState } from "preact/hooks";
import type { SandokanView } from "../../api/types";
import { flyFromSeat, flyToScore } from "../../lib/fly";
import { useChange, useKeys } from "../../lib/hooks";
import { useFaults } from "../../sudoku/board/aids";
import { Board } from "../../sudoku/board/Board";
import { cellsIn } from "../../sudoku/board/moves";
import { RedoButton, Tools, UndoButton } from "../../sudoku/board/Tools";
import { FlipButton, NotesButton, Tray } from "../../sudoku/board/Tray";
import type { BoardInput } from "../../sudoku/board/useBoardInput";
import { shapeOf } from "../../sudoku/grid";
import { HintButton, HintPager } from "../../sudoku/hints/HintPager";
import { hintAt, useHint } from "../../sudoku/hints/useHint";
import { useClocks } from "../../table/line/clocks";
import { PlayLayout, Score, Seat, turnWords } from "../../table/playing/PlayLayout";
import { Prompt } from "../../table/playing/Prompt";
import { useRecentMoves } from "../../table/playing/useRecentMoves";
import { isHelped, type Table, tellsNews } from "../../table/table";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { ClockRing } from "../../ui/ClockRing";
import { Dialog } from "../../ui/Dialog";
import { Named } from "../../ui/Figure";
import { announce } from "../../ui/notices";
import { lessonOf } from "./lesson";
import { callWords, lastOfNote, lastTurnShown, newsOf, soundOf } from "./news";
import { Hands, Pad } from "./Pad";
import { t } from "./texts";
import { mustCall, type Turn } from "./turn";
import { useHand } from "./useHand";

type Props = { table: Table<SandokanView> };

const KEYS: Record<string, string> = { s: "call 1", d: "call 2", t: "call 3", e: "done" };

function TurnClock({ table }: Props) {
  const { msLeft } = useClocks(table);
  const { turn_ms } = table.state;
  if (msLeft === null || turn_ms === null) return null;
  return <ClockRing msLeft={msLeft} msTotal={turn_ms} audible={table.myTurn} />;
}

/** All three calls are always on offer alike, so that the buttons say nothing about the board. */
function Calls({ table, turn }: Props & { turn: Turn }) {
  const allowed = (move: string) => turn.actions.some((action) => move.startsWith(action));
  useKeys(({ key }) => {
    const move = KEYS[key.toLowerCase()];
    if (move && allowed(move)) table.move(move);
    return !!move;
  });
  return (
    <div class="actions calls">
      {mustCall(table.state) &&
        [1, 2, 3].map((count) => (
          <Button
            key={count}
            kind="accent"
            disabled={!allowed("call")}
            onClick={() => table.move(`call ${count}`)}
          >
            {callWords(count)}
          </Button>
        ))}
      <Button kind="primary" disabled={!allowed("done")} onClick={() => table.move("done")}>
        {t("done")}
      </Button>
    </div>
  );
}

function Seats({ table }: Props) {
  return table.state.hands.map((hand, seat) => (
    <Seat key={seat} table={table} seat={seat}>
      <Score points={table.view.scores[seat] ?? 0} />
      <span class="held" role="img" aria-label={t("held", { n: hand.length })}>
        {hand.length}
      </span>
    </Seat>
  ));
}

function promptOf(
  table: Props["table"],
  { actions, laid }: Turn,
  input: BoardInput,
  picksDiscard: boolean,
): string {
  const { late, turn } = table.state;
  if (turn === null) return t("over");
  if (!actions.length) return turnWords(table);
  if (picksDiscard) return t(late ? "late" : "pickDiscard");
  if (input.picked !== null || input.mode !== "piece") return input.nextStep;
  if (actions.includes("call")) return t(actions.includes("place") ? "callOrSecond" : "callOrDone");
  return laid ? t("secondPiece") : `${turnWords(table)}. ${input.nextStep}`;
}

/** The lesson of the last turn, and this device's own, which stays until its next move: a bot is soon done. */
function lessonsAt({ state, myTurn, ownSeats, nameOf }: Props["table"], turn: Turn) {
  if (turn.laid && myTurn) return {};
  const ownSlip = state.slips.filter(({ seat }) => ownSeats.includes(seat)).at(-1);
  return {
    latest: lessonOf(state, state.recent.at(-1)?.seat, nameOf),
    own: lessonOf(state, ownSlip?.seat, nameOf),
  };
}

export function Play({ table }: Props) {
  const { state, seat, names, myTurn } = table;
  const [padOpen, setPadOpen] = useState(false);
  const { board, hand, counts, input, turn, picksDiscard, toggleSkipping } = useHand(table);

  const shape = shapeOf(board);
  const cellAt = (cell?: number) => `.cell[data-drop="${cell}"]`;
  useRecentMoves(
    table,
    state.recent,
    (move) => newsOf(move, table.nameOf(move.seat), state),
    soundOf,
    ({ seat: by, kind, cell, units }) => {
      if (kind === "place" && cell && !table.ownSeats.includes(by))
        flyFromSeat(by, document.querySelector(`${cellAt(shape.cellFromName(cell))} > svg`));
      const middleOf = (unit: number) =>
        document.querySelector(cellAt(shape.cellsOfUnit(unit)[shape.size >> 1]));
      flyToScore(
        by,
        units.map((unit) => [middleOf(unit), "+1"]),
      );
    },
  );
  const last = lastOfNote(state);
  const { latest, own } = lessonsAt(table, turn);
  useChange(latest?.words, () => latest && tellsNews(table) && announce(latest.words));
  const lesson = own ?? latest;
  const isFresh = latest && latest.seat === last?.seat;
  const news = isFresh ? latest.words : last && newsOf(last, table.nameOf(last.seat), state);
  const hintsOn = !!table.view.options.hints || isHelped(table.view, seat);
  // For a turn's first piece only: after that, the place of the button is for the calls.
  const mayAsk = hintsOn && myTurn && !picksDiscard && !turn.laid && !table.view.paused;
  const hint = useHint({ position: board + hand, input, allowed: mayAsk, take: hintAt(table) });
  const faults = useFaults(state.layout, state.board, input.aids);
  const calling = myTurn && turn.laid > 0;

  const shout = !!last?.streaks && (
    <p key={last.number} class="shout" aria-hidden="true">
      {table.bigScreen && <Named name={names[last.seat] ?? ""} />}
      {callWords(last.streaks)}
    </p>
  );
  const stage = (
    <>
      <Board
        board={board}
        givens={state.layout}
        input={input}
        accents={{
          ...lastTurnShown(state),
          ...faults,
          ...lesson?.accents,
          wrong: [
            ...(lesson?.accents.wrong ?? []),
            ...cellsIn(shape, [table.connection.refused.value?.move]),
          ],
        }}
        ghosts={lesson?.ghosts}
        page={hint.page}
      />
      {!table.bigScreen && shout}
    </>
  );
  const aside = (
    <>
      {!table.bigScreen && (
        <div class="panel roomy">
          <Pad names={names} state={state} />
        </div>
      )}
      <div class="panel">
        <Hands names={names} state={state} except={seat} />
      </div>
    </>
  );

  return (
    <PlayLayout table={table} seats={<Seats table={table} />} stage={stage} aside={aside}>
      <HintPager hint={hint} input={input} clock={<TurnClock table={table} />}>
        <Prompt
          table={table}
          text={promptOf(table, turn, input, picksDiscard)}
          news={news}
          earlier={lesson?.words === news ? undefined : lesson?.words}
          urgent={picksDiscard}
          clock={<TurnClock table={table} />}
        />
        {seat !== null && (
          <Tray
            counts={counts}
            input={input}
            label={table.shared ? t("handOf", { name: table.nameOf(seat) }) : undefined}
          >
            <NotesButton input={input} />
          </Tray>
        )}
        {calling && <Calls table={table} turn={turn} />}
        {!calling && !table.bigScreen && (seat !== null || !table.edge) && (
          <div class="actions">
            <Button kind="tool" icon="pad" onClick={() => setPadOpen(true)}>
              {common("scorePad")}
            </Button>
            {!table.edge && <FlipButton />}
            {seat !== null && hintsOn && <HintButton hint={hint} />}
            {seat !== null && (
              <Button
                kind="tool"
                icon="next"
                pressed={picksDiscard}
                disabled={!myTurn || !turn.actions.includes("discard")}
                onClick={toggleSkipping}
              >
                {t("discard")}
              </Button>
            )}
            {seat !== null && (
              <Tools input={input}>
                <UndoButton input={input} inTools />
                <RedoButton input={input} inTools />
              </Tools>
            )}
          </div>
        )}
      </HintPager>
      {table.bigScreen && shout}
      {padOpen && (
        <Dialog title={t("padAndHands")} onClose={() => setPadOpen(false)}>
          <Pad names={names} state={state} />
          <Hands names={names} state={state} />
        </Dialog>
      )}
    </PlayLayout>
  );
}
