/** A step of the path, for a child who need not read: few buttons, no clock, and a wrong piece shows at once. */
import { useLayoutEffect } from "preact/hooks";
import { useChange } from "../../lib/hooks";
import { usualFace } from "../../lib/settings";
import { play } from "../../lib/sound";
import { clashesOn, showClock, wrongOn } from "../../sudoku/board/aids";
import { Board } from "../../sudoku/board/Board";
import { BoardScreen } from "../../sudoku/board/BoardScreen";
import { Tools, UndoButton } from "../../sudoku/board/Tools";
import { FlipButton, Tray } from "../../sudoku/board/Tray";
import { countFilled, digitAt, isFilled, shapeOf } from "../../sudoku/grid";
import { HintButton, HintPager } from "../../sudoku/hints/HintPager";
import { Lineup } from "../../sudoku/hints/Lineup";
import { Confetti } from "../../table/ending/Confetti";
import { Pointer } from "../../table/guide/Pointer";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { ButtonLink } from "../../ui/links";
import { Page, SettingsButton } from "../../ui/Page";
import { ReadAloud } from "../../ui/ReadAloud";
import { useShieldOnArrival } from "../../ui/TapShield";
import { type Attempt, isSolved } from "../attempts";
import { nameOf } from "../names";
import { t } from "../texts";
import { Stopwatch, useAttempt } from "../useAttempt";
import { PathMap, StepPicture } from "./PathMap";
import { openStep, type Step, suggestedStep } from "./steps";

/** In the first step, a hand points at so many moves. After that the row still lights up. */
const MOVES_SHOWN = 2;

/** A row, column or block with one gap, and the pieces that are in it. */
function lastGap(board: string) {
  const isGap = (cell: number) => !isFilled(board, cell);
  const area = shapeOf(board).units.find((unit) => unit.filter(isGap).length === 1);
  return area && { area, gap: area.find(isGap) ?? 0, hops: area.filter((cell) => !isGap(cell)) };
}

function Stepping({ step, attempt }: { step: Step; attempt: Attempt }) {
  const { layout, board, solution } = attempt;
  const { clock, input, hint } = useAttempt(attempt);
  const wrong = wrongOn(board, solution);
  useChange(
    wrong.join(),
    (before) => wrong.some((cell) => !before.split(",").includes(`${cell}`)) && play("wrong"),
  );
  const shown = step.number === 1 && !wrong.length && !hint.page ? lastGap(board) : undefined;
  const points = shown && countFilled(board) - countFilled(layout) < MOVES_SHOWN;
  const words = wrong.length ? t("notThere") : shown ? t("whichIsMissing") : input.nextStep;
  const accents = { area: shown?.area, blue: shown && [shown.gap], mistaken: wrong, clash: clashesOn(board) };
  const tools = (
    <>
      <ButtonLink to="learn" class="quiet" icon="flag" label={t("toPath")} />
      <SettingsButton />
    </>
  );
  return (
    <BoardScreen
      title={nameOf(attempt)}
      tools={tools}
      board={
        <Board
          board={board}
          givens={layout}
          input={input}
          accents={accents}
          hops={shown?.hops}
          page={hint.page}
        />
      }
    >
      <HintPager hint={hint} input={input}>
        <div class="prompt">
          <ReadAloud text={wrong.length || shown ? words : ""} />
          {showClock(false).value && <Stopwatch ms={clock.ms} />}
          <p class="grow">
            <b>{words}</b>
          </p>
        </div>
        {points && (
          <Lineup
            key={board}
            digits={shapeOf(board).digits}
            seen={shown.hops.map((cell) => digitAt(board, cell))}
            label={words}
          />
        )}
        <Tray input={input} />
        <div class="actions">
          <UndoButton input={input} />
          <HintButton hint={hint} />
          <FlipButton />
          <Tools input={input} clock={false} />
        </div>
      </HintPager>
      {points && (
        <Pointer
          taps={[`.tray-piece:nth-of-type(${solution[shown.gap]})`, `.cell[data-drop="${shown.gap}"]`]}
        />
      )}
    </BoardScreen>
  );
}

function StepDone({ attempt }: { attempt: Attempt }) {
  useShieldOnArrival();
  const next = suggestedStep();
  return (
    <Page title={nameOf(attempt)}>
      <section class="panel stack tight step-done">
        <div class="row spread">
          <h2>{t("solved")}</h2>
          <ReadAloud text={t("solved")} />
        </div>
        <PathMap />
        {next ? (
          <Button kind="primary" class="large go-on" label={t("nextStep")} onClick={() => openStep(next)}>
            <StepPicture step={next} />
            <Icon name="play" />
          </Button>
        ) : (
          <ButtonLink to="learn/full-house" class="primary large go-on" icon="book">
            {t("toLessons")}
          </ButtonLink>
        )}
      </section>
      <Confetti />
      <Pointer taps={[".go-on"]} />
    </Page>
  );
}

export function StepPage({ step, attempt }: { step: Step; attempt: Attempt }) {
  useLayoutEffect(() => {
    if (step.size === 4) usualFace.value = "colours";
    return () => {
      usualFace.value = "both";
    };
  }, [step]);
  return isSolved(attempt) ? <StepDone attempt={attempt} /> : <Stepping step={step} attempt={attempt} />;
}
