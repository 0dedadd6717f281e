import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { drawnHint } from "../api/puzzles";
import { classes, duration } from "../lib/format";
import { useChange } from "../lib/hooks";
import { play } from "../lib/sound";
import { faultsOn } from "../sudoku/board/aids";
import { Board } from "../sudoku/board/Board";
import { BoardScreen } from "../sudoku/board/BoardScreen";
import { RedoButton, Tools, UndoButton } from "../sudoku/board/Tools";
import { EraserButton, FlipButton, NotesButton, Tray } from "../sudoku/board/Tray";
import { useSolving } from "../sudoku/board/useSolving";
import { countFilled } from "../sudoku/grid";
import { HintButton, HintPager } from "../sudoku/hints/HintPager";
import { useHint } from "../sudoku/hints/useHint";
import { t as sudoku } from "../sudoku/texts";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { ButtonLink } from "../ui/links";
import { announce } from "../ui/notices";
import { SettingsButton } from "../ui/Page";
import { type Attempt, begin, countHint, notesOn, setPiece } from "./attempts";
import { nameOf } from "./names";
import { t } from "./texts";
import { useClock } from "./useClock";

const Stopwatch = ({ ms }: { ms: Signal<number> }) => (
  <span class="stopwatch" role="timer">
    {duration(ms.value)}
  </span>
);

export function Solving({ attempt }: { attempt: Attempt }) {
  const { layout, board, solution } = attempt;
  const [paused, setPaused] = useState(false);
  const clock = useClock(attempt, !paused);
  const { counts, input } = useSolving({
    board,
    givens: layout,
    pad: notesOn(layout),
    aids: true,
    frozen: paused,
    set: (cell, digit) => setPiece(layout, cell, digit, clock.read()),
  });
  const take = async (notes: string[]) => {
    const drawn = await drawnHint({ layout, board, notes });
    countHint(layout);
    return drawn;
  };
  const hint = useHint({ position: board, input, allowed: !paused, take });
  const isFull = countFilled(board) === 81;
  useChange(isFull, () => {
    if (!isFull) return;
    announce(t("fullButWrong"));
    play("wrong");
  });
  const startOver = async () => (await confirmed(t("startOverSure"), t("startOver"))) && begin(attempt);

  const tools = (
    <>
      <Button
        kind="quiet"
        icon="pause"
        label={common("pause")}
        pressed={paused}
        onClick={() => setPaused(!paused)}
      />
      <SettingsButton />
    </>
  );
  const covered = (
    <div class="panel stack centred interlude">
      <h2>{t("paused")}</h2>
      <Button kind="primary" icon="play" onClick={() => setPaused(false)}>
        {t("carryOn")}
      </Button>
    </div>
  );
  const drawn = (
    <Board board={board} givens={layout} input={input} accents={faultsOn(board, solution)} page={hint.page} />
  );
  return (
    <BoardScreen
      title={nameOf(attempt)}
      tools={tools}
      board={paused ? covered : drawn}
      aside={<p class="help">{sudoku("keys")}</p>}
    >
      <HintPager hint={hint} input={input}>
        <div class={classes("prompt", isFull && "urgent")}>
          <Stopwatch ms={clock.ms} />
          <p class="grow">
            <b>{isFull ? t("fullButWrong") : input.nextStep}</b>
          </p>
        </div>
        <Tray counts={counts} input={input}>
          <EraserButton input={input} />
        </Tray>
        <div class="actions">
          <NotesButton input={input} />
          <UndoButton input={input} />
          <RedoButton input={input} />
          <HintButton hint={hint} />
          <Tools input={input} layout={layout}>
            <FlipButton inTools />
            <Button icon="turn" onClick={startOver}>
              {t("startOver")}
            </Button>
            <ButtonLink to="practice" icon="calendar">
              {t("another")}
            </ButtonLink>
          </Tools>
        </div>
      </HintPager>
    </BoardScreen>
  );
}
