import { useState } from "preact/hooks";
import type { Options } from "../../../api/types";
import { CompanionFrame, type NotesProps } from "../../../companion/CompanionFrame";
import { Counter, leaders, winnersWords, withValue } from "../../../companion/parts";
import { fetchPuzzle, LayoutToCopy, SolutionButton, type Solved } from "../../../companion/puzzles";
import { t as companion } from "../../../companion/texts";
import { classes, isolated, range, sum } from "../../../lib/format";
import { useChange, useTicks } from "../../../lib/hooks";
import { play } from "../../../lib/sound";
import { FlipButton } from "../../../sudoku/board/Tray";
import { countGaps, isFilled, shapeOf } from "../../../sudoku/grid";
import { LayoutOptions } from "../../../sudoku/layouts/LayoutOptions";
import type { OptionsProps } from "../../../table/game";
import type { GameFacts } from "../../../table/gameFacts";
import { common } from "../../../texts/texts";
import { Button } from "../../../ui/Button";
import { ClockRing } from "../../../ui/ClockRing";
import { Dialog } from "../../../ui/Dialog";
import { Select, Switch } from "../../../ui/fields";
import { announce } from "../../../ui/notices";
import { TurnTime } from "../Options";
import { Pad } from "../Pad";
import { t as game } from "../texts";
import { Referee } from "./Referee";
import { t } from "./texts";

interface Notes {
  puzzle: Solved;
  stage: "layout" | "playing" | "over";
  turn: number;
  /** The time left when the clock was last touched, and when it has been running since (null: it stands). */
  msLeft: number;
  runningSince: number | null;
  streaks: number[];
  minus: number[];
  /** The seats without pieces, which are skipped. */
  out?: number[];
}

type Props = NotesProps<Notes>;

const turnMs = (options: Options): number => Number(options.turn_seconds) * 1000;

/** The chosen one may have gone with a change of the number of players. */
const starter = ({ first }: Options, players: number): number =>
  Number(first) < players ? Number(first) : 0;

const handSize = (layout: string, players: number): number => Math.floor(countGaps(layout) / players);

/** A streak for each row, column and block that is not full from the start. */
const streaksToWin = (layout: string): number =>
  shapeOf(layout).units.filter((unit) => unit.some((cell) => !isFilled(layout, cell))).length;

/** The next seat that has pieces, forwards (1) or backwards (-1). */
function nextSeat({ turn, streaks: { length: players }, out = [] }: Notes, direction: 1 | -1): number {
  const seats = range(players, 1).map((steps) => (turn + players + direction * steps) % players);
  return seats.find((seat) => !out.includes(seat)) ?? turn;
}

async function begin(players: number, options: Options): Promise<Notes> {
  const none = range(players).map(() => 0);
  const puzzle = await fetchPuzzle(options);
  return {
    puzzle,
    stage: "layout",
    turn: starter(options, players),
    msLeft: turnMs(options),
    runningSince: null,
    streaks: none,
    minus: none,
  };
}

const timeLeft = ({ msLeft, runningSince }: Notes): number =>
  Math.max(0, msLeft - Math.max(0, Date.now() - (runningSince ?? Date.now())));

function Layout({ names, notes: { puzzle }, update }: Props) {
  const n = countGaps(puzzle.layout) % names.length;
  return (
    <>
      <h2>{t("setUp")}</h2>
      <LayoutToCopy layout={puzzle.layout} />
      <p class="panel">
        {t("deal", { each: handSize(puzzle.layout, names.length) })} {n > 0 && t("remainder", { n })}
      </p>
      <div class="row puzzle-tools">
        <FlipButton />
        <Button kind="primary" class="large grow" onClick={() => update({ stage: "playing" })}>
          {t("laidOut")}
        </Button>
      </div>
    </>
  );
}

function Timer({ names, options, notes, update }: Props) {
  const total = turnMs(options);
  const running = notes.runningSince !== null || !total;
  const left = timeLeft(notes);
  const late = total > 0 && left === 0;
  useTicks(200, running && left > 0);
  useChange(late, () => {
    if (!late) return;
    play("alarm");
    announce(t("timeUp"));
  });
  const [looking, setLooking] = useState(false);
  const pass = (direction: 1 | -1, runningSince: number | null) =>
    update({ turn: nextSeat(notes, direction), msLeft: total, runningSince });
  const pause = () => update({ msLeft: left, runningSince: null });
  const tap = () => {
    play("turn");
    if (running || late) pass(1, Date.now());
    else update({ runningSince: Date.now() });
  };
  const askReferee = () => {
    pause();
    setLooking(true);
  };
  return (
    <>
      <Button kind={late ? "accent" : "primary"} class="turn-button" onClick={tap}>
        {total > 0 && <ClockRing msLeft={left} msTotal={total} audible={running} />}
        <span class="grow">
          <b class="name">{names[notes.turn]}</b>
          {t(late ? "timeUp" : running ? "tapToPass" : "tapToStart")}
        </span>
      </Button>
      <div class="row even companion-tools">
        <Button kind="tool" icon="pause" disabled={!running || !left} onClick={pause}>
          {common("pause")}
        </Button>
        <Button kind="tool" icon="undo" onClick={() => pass(-1, null)}>
          {t("turnBack")}
        </Button>
        <Button kind="tool" icon="help" onClick={askReferee}>
          {t("referee")}
        </Button>
        <Button
          kind="tool"
          icon="book"
          onClick={() => update({ stage: "layout", msLeft: left, runningSince: null })}
        >
          {t("layout")}
        </Button>
      </div>
      {looking && (
        <Dialog title={t("referee")} onClose={() => setLooking(false)}>
          <Referee {...notes.puzzle} />
        </Dialog>
      )}
    </>
  );
}

const scoresOf = ({ streaks, minus }: Notes): number[] =>
  streaks.map((won, seat) => won - (minus[seat] ?? 0));

function Playing(props: Props) {
  const { names, notes, update } = props;
  const { out = [], puzzle } = notes;
  const unclaimed = streaksToWin(puzzle.layout) - sum(notes.streaks);
  const setOut = (seat: number, isOut: boolean) => {
    const changed = { ...notes, out: isOut ? [...out, seat] : out.filter((other) => other !== seat) };
    if (!isOut || seat !== notes.turn) return update({ out: changed.out });
    const everyoneIsOut = changed.out.length === names.length;
    update({
      out: changed.out,
      turn: nextSeat(changed, 1),
      msLeft: turnMs(props.options),
      runningSince: notes.runningSince === null || everyoneIsOut ? null : Date.now(),
      stage: everyoneIsOut ? "over" : "playing",
    });
  };
  const counter = (kind: "streaks" | "minus", seat: number) => (
    <Counter
      what={t(kind === "streaks" ? "streakOf" : "minusOf", { name: isolated(names[seat] ?? "") })}
      caption={game(kind)}
      value={notes[kind][seat] ?? 0}
      most={
        kind === "streaks" ? (notes.streaks[seat] ?? 0) + unclaimed : handSize(puzzle.layout, names.length)
      }
      onChange={(value) => update({ [kind]: withValue(notes[kind], seat, value) })}
    />
  );
  return (
    <>
      <Timer {...props} />
      <section class="panel" aria-label={common("scorePad")}>
        {scoresOf(notes).map((score, seat) => (
          <div key={seat} class={classes("pad-row", seat === notes.turn && "active")}>
            <bdi class="name">{names[seat]}</bdi>
            <b>{common("points", { n: score })}</b>
            {counter("streaks", seat)}
            {counter("minus", seat)}
            <Switch
              label={t("noPieces", { name: isolated(names[seat] ?? "") })}
              value={out.includes(seat)}
              onChange={(isOut) => setOut(seat, isOut)}
            />
          </div>
        ))}
        {unclaimed <= 0 && <p class="help">{t("allStreaks", { n: streaksToWin(puzzle.layout) })}</p>}
      </section>
      <Button
        icon="flag"
        onClick={() => update({ stage: "over", msLeft: timeLeft(notes), runningSince: null })}
      >
        {companion("finish")}
      </Button>
    </>
  );
}

function Over({ names, notes, update }: Props) {
  const winners = leaders(scoresOf(notes));
  return (
    <>
      <section class="panel stack">
        <h2 class="centred">{winnersWords(names, winners)}</h2>
        <Pad names={names} state={{ ...notes, hints: [] }} winners={winners} />
      </section>
      <SolutionButton {...notes.puzzle} />
      <Button onClick={() => update({ stage: "playing" })}>{companion("backToGame")}</Button>
    </>
  );
}

const STAGES = { layout: Layout, playing: Playing, over: Over };

const Setup = (props: OptionsProps) => (
  <>
    <LayoutOptions {...props} fromTheBox />
    <TurnTime {...props} />
    <Select
      label={game("starter")}
      value={starter(props.options, props.names.length)}
      options={props.names.map((name, seat) => [seat, name])}
      onChange={(first) => props.change({ first })}
    />
  </>
);

export const Companion = ({ game }: { game: GameFacts }) => (
  <CompanionFrame game={game} defaults={{ level: 2, turn_seconds: 30 }} Setup={Setup} begin={begin}>
    {(props) => {
      const Stage = STAGES[props.notes.stage];
      return <Stage {...props} />;
    }}
  </CompanionFrame>
);
