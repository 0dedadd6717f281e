import { useEffect, useRef } from "preact/hooks";
import { dailyCard } from "../api/puzzles";
import { warmUp } from "../api/ways";
import { isoDay } from "../lib/format";
import { useChange, useLoaded } from "../lib/hooks";
import { go } from "../lib/router";
import { play } from "../lib/sound";
import { layoutIn } from "../sudoku/grid";
import { Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Pending } from "../ui/Page";
import { attemptOn, attempts, isSolved, lastingId, prepare } from "./attempts";
import { isDate } from "./days";
import { StepPage } from "./path/StepPage";
import { stepOf } from "./path/steps";
import { Solved } from "./Solved";
import { Solving } from "./Solving";
import { t } from "./texts";

/** The attempt on the layout that `find` gives, once that has made sure of one. */
function AttemptPage({ find }: { find(): Promise<string> }) {
  const { value: layout, error, retry } = useLoaded("", find);
  useEffect(warmUp, []);
  const attempt = layout ? attemptOn(layout) : undefined;
  const solved = attempt && isSolved(attempt);
  const wasUnsolved = useRef(false);
  if (solved === false) wasUnsolved.current = true;
  useChange(solved, (before) => {
    if (before === false && solved) play("win");
    const removedInAnotherTab = solved === undefined;
    if (removedInAnotherTab) go("practice", { replace: true });
  });
  if (!attempt) return <Pending error={error} retry={retry} />;
  const step = stepOf(attempt.technique);
  if (step) return <StepPage key={lastingId(attempt)} step={step} attempt={attempt} />;
  return solved ? (
    <Solved attempt={attempt} isFresh={wasUnsolved.current} />
  ) : (
    <Solving key={lastingId(attempt)} attempt={attempt} />
  );
}

export function PuzzlePage({ digits }: { digits: string }) {
  const find = async () => {
    const layout = layoutIn(digits);
    if (!layout) throw new Problem(t("notAPuzzle"));
    await prepare(layout);
    return layout;
  };
  return <AttemptPage find={find} />;
}

export function DailyPage({ date }: { date: string }) {
  const find = async () => {
    const today = isoDay(Date.now());
    if (date && !isDate(date)) throw new Problem(common("noPage"));
    if (date > today) throw new Problem(t("notOutYet"));
    const occasion = date || today;
    const { layout } =
      attempts.value.find((attempt) => attempt.occasion === occasion) ?? (await dailyCard(occasion));
    await prepare(layout, { occasion });
    return layout;
  };
  return <AttemptPage find={find} />;
}
