import { useState } from "preact/hooks";
import { drawnHint } from "../api/puzzles";
import type { HintPage } from "../api/types";
import { duration, isoDay } from "../lib/format";
import { useLoaded } from "../lib/hooks";
import { Link, url } from "../lib/router";
import { own } from "../store/own";
import { Board, BoardPicture } from "../sudoku/board/Board";
import { BoardScreen } from "../sudoku/board/BoardScreen";
import { copy } from "../sudoku/board/Tools";
import { puzzlePath, shapeOf } from "../sudoku/grid";
import { LessonLink } from "../sudoku/hints/HintPager";
import { Pager } from "../sudoku/hints/Pager";
import { Stars } from "../sudoku/stars/Stars";
import { isTechnique, techniqueName } from "../sudoku/techniques.texts";
import { hidesResults } from "../table/membership";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Chart, ticksFor } from "../ui/Chart";
import { Line } from "../ui/links";
import { Page, Spinner } from "../ui/Page";
import { Panel } from "../ui/Panel";
import { useShieldOnArrival } from "../ui/TapShield";
import { type Attempt, begin, lastingId } from "./attempts";
import { streakOf } from "./days";
import { openerOfNext } from "./mine/collections";
import { kindName, nameOf } from "./names";
import { longest, type Pause, paceSquares, pausesOf } from "./pauses";
import { t } from "./texts";
import { bestAt, times } from "./times";

const PAUSES_SHOWN = 3;

type Step = Pause & { technique: string | null; pages: HintPage[] };

const msOf = (attempt: Attempt): number => own("times").get(lastingId(attempt))?.ms ?? attempt.ms;
const hintWords = ({ hints, finished }: Attempt): string =>
  (hints ? t("withHints", { n: hints }) : t("noHints")) +
  (finished ? ` · ${t("finishedFor", { n: finished })}` : "");

function resultText(attempt: Attempt): string {
  const { occasion, layout } = attempt;
  return [
    `Speeltafel sudoku · ${nameOf(attempt)}`,
    `${duration(msOf(attempt))} · ${hintWords(attempt)}`,
    paceSquares(pausesOf(attempt)),
    url(occasion ? `daily/${occasion}` : puzzlePath(layout)),
  ].join("\n");
}

function Figures({ attempt }: { attempt: Attempt }) {
  const { level, headStart } = attempt;
  const { size } = shapeOf(attempt.layout);
  const best = hidesResults() || size < 9 ? undefined : bestAt(level, times.value);
  const isBest = best?.id === lastingId(attempt);
  return (
    <>
      <b class="final-time">{duration(msOf(attempt))}</b>
      <p>{`${kindName(level, size)} · ${hintWords(attempt)}`}</p>
      {isBest && <b class="good">{t("newBest")}</b>}
      {best && !isBest && <p class="help">{t("bestIs", { time: duration(best.ms) })}</p>}
      {headStart && <p class="help">{t("headStart")}</p>}
    </>
  );
}

function Outcome({ attempt, showsTime }: { attempt: Attempt; showsTime: boolean }) {
  const { occasion, technique } = attempt;
  const next = openerOfNext(attempt);
  const streak = occasion ? streakOf(times.value, isoDay(Date.now())) : 0;
  return (
    <section class="panel stack tight centred outcome">
      <h2>{t("solved")}</h2>
      {showsTime && <Figures attempt={attempt} />}
      {streak > 0 && <b class="good">{t("streak", { n: streak })}</b>}
      {isTechnique(technique) && (
        <Link to="learn" class="button accent large">
          <Stars technique={technique} />
          {t("toLessons")}
        </Link>
      )}
      {next ? (
        <Button kind="primary" class="large" onClick={next}>
          {t("nextInCollection")}
        </Button>
      ) : (
        <Link to="practice" class="button primary large">
          {t("another")}
        </Link>
      )}
      <div class="row even">
        {showsTime && (
          <Button icon="copy" onClick={() => copy(resultText(attempt))}>
            {t("copyResult")}
          </Button>
        )}
        <Button icon="turn" onClick={() => begin(attempt)}>
          {t("again")}
        </Button>
      </div>
    </section>
  );
}

function StepScreen({ layout, step, onClose }: { layout: string; step: Step; onClose(): void }) {
  const [index, turnTo] = useState(0);
  const page = step.pages[index];
  return (
    <BoardScreen
      title={t("stepAt", { time: duration(step.from) })}
      board={<Board board={step.board} givens={layout} page={page} />}
    >
      <Pager
        board={layout}
        pages={step.pages}
        index={index}
        turnTo={turnTo}
        heading={<LessonLink technique={page?.technique} />}
      >
        <Button onClick={onClose}>{common("close")}</Button>
      </Pager>
    </BoardScreen>
  );
}

/** `isFresh` says that it was solved on this very page, so whoever looks is the solver. */
export function Solved({ attempt, isFresh }: { attempt: Attempt; isFresh: boolean }) {
  const showsTime = isFresh || !hidesResults();
  useShieldOnArrival();
  const { layout, board, found } = attempt;
  const [shown, setShown] = useState<Step | null>(null);
  const steps = useLoaded(lastingId(attempt), () =>
    Promise.all(
      longest(pausesOf(attempt), PAUSES_SHOWN).map(async (pause) => ({
        ...pause,
        ...(await drawnHint({ layout, board: pause.board })),
      })),
    ),
  );
  if (shown) return <StepScreen layout={layout} step={shown} onClose={() => setShown(null)} />;
  const points = found.flatMap(([ms], count): [number, number][] => [
    [ms, count],
    [ms, count + 1],
  ]);
  return (
    <Page wide title={nameOf(attempt)}>
      <div class="columns">
        <div class="stack">
          <Outcome attempt={attempt} showsTime={showsTime} />
          {showsTime && (
            <Panel title={t("whereTimeWent")}>
              <Chart
                label={t("piecesOverTime")}
                series={[{ name: t("piecesOverTime"), points: [[0, 0], ...points] }]}
                yTicks={ticksFor([found.length])}
                yLabel={String}
                xLabel={duration}
              />
              <p class="help">{t("longestPauses")}</p>
              {!steps.value && <Spinner error={steps.error} retry={steps.retry} />}
              {steps.value?.map((step) => (
                <button key={step.board} type="button" class="line-link" onClick={() => setShown(step)}>
                  <Line
                    icon="hint"
                    title={isTechnique(step.technique) ? techniqueName(step.technique) : t("noTechnique")}
                    note={t("pauseOf", { length: duration(step.ms), time: duration(step.from) })}
                  />
                </button>
              ))}
            </Panel>
          )}
        </div>
        <div class="large-picture">
          <BoardPicture label={t("solved")} board={board} givens={layout} />
        </div>
      </div>
    </Page>
  );
}
