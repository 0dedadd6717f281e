import { useEffect, useMemo } from "preact/hooks";
import type { ColorView } from "../../api/types";
import { duration } from "../../lib/format";
import { useChange } from "../../lib/hooks";
import { play } from "../../lib/sound";
import { clashesOn, useFaults } from "../../sudoku/board/aids";
import { Board } from "../../sudoku/board/Board";
import { cellsIn } from "../../sudoku/board/moves";
import { KeysHelp, RedoButton, Tools, UndoButton } from "../../sudoku/board/Tools";
import { EraserButton, FlipButton, NotesButton, Tray } from "../../sudoku/board/Tray";
import { countGaps, isFilled, shapeOf } from "../../sudoku/grid";
import { HintButton, HintPager } from "../../sudoku/hints/HintPager";
import { hintAt, useHint } from "../../sudoku/hints/useHint";
import { useClocks } from "../../table/line/clocks";
import { PlayLayout, turnWords } from "../../table/playing/PlayLayout";
import { Prompt } from "../../table/playing/Prompt";
import { FAMILY_SIZE, isTogether, type Table } from "../../table/table";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { confirmed } from "../../ui/Dialog";
import { announce, notify } from "../../ui/notices";
import { Between, whyWords } from "./Between";
import { shownPlace } from "./places";
import { CloseRoundButton, Field, RivalSeats } from "./Racers";
import { Track } from "./Track";
import { t } from "./texts";
import { ranOutOfTime } from "./timeLimit";
import { Partners, useLook, usePartnersNews, WhoseNow } from "./together";
import { useOwnBoard } from "./useOwnBoard";
import { useOwnTime } from "./useOwnTime";

type ColorTable = Table<ColorView>;

function roundName({ state, view, shared, seat, nameOf }: ColorTable): string {
  if (isTogether(view))
    return shared && seat !== null ? t("nowLaying", { name: nameOf(seat) }) : t("together");
  if (state.racers.length === 1) return t("alone");
  if (state.rounds === 1) return t("race");
  return t(state.first_round ? "final" : "first");
}

function Stopwatch({ table }: { table: ColorTable }) {
  const { msLeft, playedMs } = useClocks(table);
  const ms = msLeft === null ? playedMs - (table.state.round_started_ms ?? 0) : msLeft + 999;
  return (
    <span class="stopwatch" role="timer" title={msLeft === null ? common("time") : t("timeLeft")}>
      {duration(ms)}
    </span>
  );
}

function Countdown({ table }: { table: ColorTable }) {
  const seconds = Math.ceil(useClocks(table).countdownMs / 1000);
  useChange(seconds, () => seconds > 0 && play("tick"));
  return (
    <div class="countdown" role="timer">
      <span>{t("getReady")}</span>
      <b key={seconds}>{seconds || "\u00a0"}</b>
    </div>
  );
}

/** Whether the round's lead-in is running, or may be: the board stays covered until the server has said. */
function useLeadIn(table: ColorTable): boolean {
  const { connection, view, state } = table;
  const firstVersion = useMemo(() => view.version, []);
  useEffect(() => connection.sync(), []);
  const pulse = connection.pulse.value;
  const known = !!pulse && pulse.value.version >= firstVersion;
  const counting = useClocks(table, known && pulse.value.countdown_ms > 0).countdownMs > 0;
  useChange(counting, (before) => {
    if (!before) return;
    play("turn");
    announce(t("go"));
  });
  return state.racers.length > 1 && !isTogether(view) && (!known || counting);
}

function useRaceNews(table: ColorTable): void {
  const { racers, wrong } = table.state;
  useChange(racers, (before) => {
    racers.forEach(({ status, ms }, seat) => {
      if (status === "playing" || status === "done" || status === before[seat]?.status) return;
      if (status === "solved" && isTogether(table.view)) return;
      // The television's track shows a finish itself, and a notice would linger over the podium.
      const isSeen = table.isYou(seat) || (table.bigScreen && status === "solved");
      const tell = racers.length > FAMILY_SIZE || isSeen ? announce : notify;
      if (status === "resigned" && ranOutOfTime(table.view, ms)) notify(t("timeUp"));
      else tell(t(status === "solved" ? "finishedRound" : "leftRound", { name: table.nameOf(seat) }));
      if (status === "solved" && (table.isYou(seat) || table.bigScreen)) play("score");
    });
  });
  useChange(wrong, () => {
    if (!wrong) return;
    announce(t("wrong"));
    play("wrong");
  });
}

function Racing({ table, seat }: { table: ColorTable; seat: number }) {
  const { state, view } = table;
  const leadIn = useLeadIn(table);
  const givingUp = table.pending.includes("resign");
  const { board, counts, input } = useOwnBoard(table, !leadIn && !givingUp);
  const hintsOn = state.hint_stage > 0 || state.actions.includes("hint");
  const mayAsk = hintsOn && !leadIn && table.myTurn && !table.view.paused;
  const together = isTogether(view);
  // A partner's piece does not take a hint away while it is being read, unless it is the hint's own.
  const position = together ? `${seat}:${view.prompt + table.pending.length}` : board;
  const hint = useHint({ position, input, allowed: mayAsk, take: hintAt(table) });
  const hinted = hint.pages.at(-1)?.place?.cell;
  useChange(hinted !== undefined && isFilled(board, hinted), (wasFilled) => wasFilled || hint.close());
  useLook(table, input.selected);
  useChange(seat, input.reset);
  const faults = useFaults(state.layout, board, input.aids);
  const [winner] = view.winners;
  const news = winner === undefined ? roundName(table) : t("hasWon", { name: table.nameOf(winner) });
  const wrong = state.wrong && !countGaps(board);
  const leaving = t(together ? "stop" : "giveUp");
  const giveUp = async () =>
    (await confirmed(t(together ? "stopSure" : "giveUpSure"), leaving)) && table.move("resign");

  return (
    <PlayLayout
      table={table}
      seats={together ? <Partners table={table} /> : <RivalSeats table={table} />}
      aside={
        <>
          {state.racers.length > 1 && !together && <Field table={table} />}
          {state.handicaps ? <p class="help">{whyWords(table, seat)}</p> : <KeysHelp />}
        </>
      }
      stage={
        leadIn ? (
          <Countdown table={table} />
        ) : (
          <Board
            board={board}
            givens={state.layout}
            input={input}
            accents={{
              wrong: cellsIn(shapeOf(board), [table.connection.refused.value?.move]),
              ...faults,
              ...(wrong && input.aids && { clash: clashesOn(board) }),
            }}
            page={hint.page}
          >
            <WhoseNow table={table} />
          </Board>
        )
      }
    >
      <HintPager hint={hint} input={input} clock={view.ms_left !== null && <Stopwatch table={table} />}>
        <Prompt
          table={table}
          text={
            givingUp ? turnWords(table) : wrong ? t(input.aids ? "wrongMarked" : "wrong") : input.nextStep
          }
          news={wrong ? undefined : news}
          urgent={wrong}
          clock={(!together || view.ms_left !== null) && <Stopwatch table={table} />}
        />
        <Tray counts={counts} input={input}>
          <EraserButton input={input} />
        </Tray>
        <div class="actions">
          <NotesButton input={input} />
          <UndoButton input={input} />
          {!hintsOn && <FlipButton />}
          {hintsOn && <HintButton hint={hint} />}
          <Button kind="tool" icon="flag" disabled={givingUp || !table.myTurn} onClick={giveUp}>
            {leaving}
          </Button>
          <Tools input={input} layout={state.racers.length === 1 ? state.layout : undefined}>
            <RedoButton input={input} inTools />
            {hintsOn && <FlipButton inTools />}
          </Tools>
        </div>
      </HintPager>
    </PlayLayout>
  );
}

/** The race as spectators, the big screen and those who are done see it. */
function Watching({ table }: { table: ColorTable }) {
  const { state, view, seat } = table;
  const leadIn = useLeadIn(table);
  const own = seat === null ? undefined : state.racers[seat];
  const [winner] = view.winners;
  const place = shownPlace(table, own);
  const ownWords =
    own?.status === "solved"
      ? t(winner === seat ? "solvedAndWon" : place ? "solved" : "solvedUnplaced", { n: place })
      : own && t("youGaveUp");
  const Race = table.bigScreen ? Track : Field;
  // "Waiting for 1 player" makes a whole class look round for the last one.
  const someoneWaits = view.sees_all && view.to_move.length < view.players.length;
  const waiting = someoneWaits ? t("waitingFor", { n: view.to_move.length }) : t("stillRacing");
  const headline =
    ownWords ?? (winner === undefined ? roundName(table) : common("wins", { name: table.nameOf(winner) }));
  return (
    <PlayLayout
      table={table}
      seats={null}
      stage={leadIn && !own ? <Countdown table={table} /> : <Race table={table} />}
    >
      <Prompt
        table={table}
        text={headline}
        news={view.to_move.length ? waiting : undefined}
        clock={view.status === "playing" && (!own || view.ms_left !== null) && <Stopwatch table={table} />}
      />
      <CloseRoundButton table={table} />
    </PlayLayout>
  );
}

/** A game together, as spectators, the big screen and those who have stopped see it. */
function WatchingTogether({ table }: { table: ColorTable }) {
  const { state, view, seat } = table;
  const going = state.wrong ? "wrong" : seat === null ? "together" : "othersGoOn";
  return (
    <PlayLayout
      table={table}
      seats={<Partners table={table} />}
      stage={
        <Board board={state.board} givens={state.layout}>
          <WhoseNow table={table} />
        </Board>
      }
    >
      <Prompt
        table={table}
        text={t(view.winners.length ? "solvedUnplaced" : view.status === "finished" ? "youGaveUp" : going)}
        clock={view.ms_left !== null && <Stopwatch table={table} />}
      />
      <CloseRoundButton table={table} />
    </PlayLayout>
  );
}

export function Play({ table }: { table: Table<ColorView> }) {
  const { state, seat } = table;
  useRaceNews(table);
  useOwnTime(table);
  usePartnersNews(table);
  if (state.phase === "between") return <Between table={table} />;
  const round = state.first_round ? "final" : "first";
  if (seat === null || state.racers[seat]?.status !== "playing")
    return isTogether(table.view) ? (
      <WatchingTogether table={table} />
    ) : (
      <Watching key={round} table={table} />
    );
  return <Racing key={round} table={table} seat={seat} />;
}
