import { LayoutToCopy, SolutionButton, type Solved } from "../../../companion/puzzles";
import { duration } from "../../../lib/format";
import { useTicks } from "../../../lib/hooks";
import { common } from "../../../texts/texts";
import { Button } from "../../../ui/Button";
import { t } from "./texts";

export interface Stopwatch {
  /** The time taken when the clock was last touched, and when it has been running since (null: it stands). */
  ms: number;
  runningSince: number | null;
  done: boolean;
}

const UNSTARTED: Stopwatch = { ms: 0, runningSince: null, done: false };

const elapsed = ({ ms, runningSince }: Stopwatch): number =>
  ms + Math.max(0, Date.now() - (runningSince ?? Date.now()));

interface AloneProps {
  puzzle: Solved;
  clock?: Stopwatch;
  onChange(clock: Stopwatch): void;
}

/** One player races the clock. */
export function Alone({ puzzle, clock = UNSTARTED, onChange }: AloneProps) {
  const running = clock.runningSince !== null;
  const started = running || clock.ms > 0;
  useTicks(500, running);
  const run = () => onChange({ ms: clock.ms, runningSince: Date.now(), done: false });
  const stop = (done: boolean) => onChange({ ms: elapsed(clock), runningSince: null, done });
  const time = duration(elapsed(clock));
  return (
    <>
      <p>{t(started ? "fillIn" : "copyAlone")}</p>
      <LayoutToCopy layout={puzzle.layout} />
      <section class="panel stack tight">
        <div role="status">{clock.done && <h2 class="centred">{t("solvedIn", { time })}</h2>}</div>
        {!clock.done && (
          <b class="stopwatch" role="timer">
            {time}
          </b>
        )}
        {clock.done ? (
          <Button onClick={run}>{t("notDone")}</Button>
        ) : (
          <div class="row even">
            <Button
              kind={started ? undefined : "primary"}
              icon={running ? "pause" : "play"}
              onClick={running ? () => stop(false) : run}
            >
              {running ? common("pause") : t(started ? "goOn" : "startClock")}
            </Button>
            {started && (
              <Button kind="primary" icon="flag" onClick={() => stop(true)}>
                {t("done")}
              </Button>
            )}
          </div>
        )}
      </section>
      <SolutionButton {...puzzle} />
    </>
  );
}
