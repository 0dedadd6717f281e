import { useState } from "preact/hooks";
import { classes } from "../lib/format";
import { useChange } from "../lib/hooks";
import { play } from "../lib/sound";
import { faultsOn, showClock } from "../sudoku/board/aids";
import { Board } from "../sudoku/board/Board";
import { BoardScreen } from "../sudoku/board/BoardScreen";
import { KeysHelp, RedoButton, Tools, UndoButton } from "../sudoku/board/Tools";
import { EraserButton, FlipButton, NotesButton, Tray } from "../sudoku/board/Tray";
import { countGaps } from "../sudoku/grid";
import { HintButton, HintPager } from "../sudoku/hints/HintPager";
import { t as solver } from "../sudoku/tools/texts";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { ButtonLink } from "../ui/links";
import { announce } from "../ui/notices";
import { SettingsButton } from "../ui/Page";
import { type Attempt, begin } from "./attempts";
import { nameOf } from "./names";
import { BeforeMistakeButton, useFinishing } from "./Shortcuts";
import { t } from "./texts";
import { Stopwatch, useAttempt } from "./useAttempt";

export function Solving({ attempt }: { attempt: Attempt }) {
  const { layout, board, solution } = attempt;
  const [paused, setPaused] = useState(false);
  const { clock, counts, input, hint } = useAttempt(attempt, paused);
  const isFull = !countGaps(board);
  useChange(isFull, () => {
    if (!isFull) return;
    announce(t("fullButWrong"));
    play("wrong");
  });
  const startOver = async () => (await confirmed(t("startOverSure"), t("startOver"))) && begin(attempt);

  const finish = useFinishing({ attempt, input });
  const hasClock = showClock().value;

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
    <BoardScreen title={nameOf(attempt)} tools={tools} board={paused ? covered : drawn} aside={<KeysHelp />}>
      <HintPager hint={hint} input={input}>
        <div class={classes("prompt", isFull && "urgent")}>
          {hasClock && <Stopwatch ms={clock.ms} />}
          <p class="grow">
            <b>{isFull ? t("fullButWrong") : finish ? solver("onlySingles") : input.nextStep}</b>
          </p>
          {finish && (
            <Button kind="accent" onClick={finish}>
              {solver("finish")}
            </Button>
          )}
        </div>
        <Tray counts={counts} input={input}>
          <EraserButton input={input} />
        </Tray>
        <div class="actions">
          <NotesButton input={input} />
          <UndoButton input={input} />
          <RedoButton input={input} />
          <HintButton hint={hint} />
          <Tools input={input} layout={layout} clock>
            {input.tools && <BeforeMistakeButton attempt={attempt} input={input} />}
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
