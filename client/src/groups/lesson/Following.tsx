/** A lesson on a child's device and on the board. Both follow the teacher. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Lesson, LessonWork } from "../../api/groups";
import { newDrill } from "../../api/puzzles";
import { Example } from "../../course/Example";
import { Exercise } from "../../course/Exercise";
import { LessonScreen } from "../../course/LessonScreen";
import { useLoaded } from "../../lib/hooks";
import { Link } from "../../lib/router";
import { isOnPath, isTaken, STEPS, suggestedStep } from "../../practice/path/steps";
import { techniqueName } from "../../sudoku/techniques.texts";
import { Confetti } from "../../table/ending/Confetti";
import { Television } from "../../table/television/Television";
import { common } from "../../texts/texts";
import { Page, Spinner } from "../../ui/Page";
import type { Group } from "../useGroup";
import { firstRung, rungAfter } from "./ladder";
import { t } from "./texts";

const CLEAN_FOR_A_STEP_UP = 2;
const SLIPS_FOR_A_STEP_DOWN = 2;

export const useExample = ({ technique, seed, size }: Lesson) =>
  useLoaded(`${seed}`, () => newDrill(technique, seed, size));

function TheExample({ lesson }: { lesson: Lesson }) {
  const { value: drill, error, retry } = useExample(lesson);
  if (!drill)
    return <LessonScreen technique={lesson.technique} board={<Spinner error={error} retry={retry} />} />;
  return <Example technique={lesson.technique} drill={drill} index={lesson.page} />;
}

function firstWork({ technique, size }: Lesson): LessonWork {
  const ownSize = isOnPath() && STEPS.some(isTaken) ? suggestedStep()?.size : undefined;
  return { ...firstRung(technique, ownSize ?? size), found: 0, found_of_lesson: 0, slips: 0 };
}

function Exercises({ group: { api, view }, lesson }: { group: Group; lesson: Lesson }) {
  const [work, setWork] = useState(() => lesson.work ?? firstWork(lesson));
  const [seed, setSeed] = useState(() => Math.floor(Math.random() * 1e9));
  const cleanInARow = useRef(0);
  // A report that is lost is made up for by the next.
  useEffect(() => void api.noteLessonWork(view.member ?? "", work).catch(() => undefined), [work]);
  const {
    value: drill,
    error,
    retry,
  } = useLoaded(`${seed}`, () => newDrill(work.technique, seed, work.size));
  if (!drill)
    return <LessonScreen technique={work.technique} board={<Spinner error={error} retry={retry} />} />;

  const goOn = (found: boolean, clean: boolean) => {
    cleanInARow.current = found && clean ? cleanInARow.current + 1 : 0;
    const up = cleanInARow.current > 0 && cleanInARow.current % CLEAN_FOR_A_STEP_UP === 0;
    const down = !found || work.slips >= SLIPS_FOR_A_STEP_DOWN;
    const { technique, size } = rungAfter(lesson.technique, work, down ? -1 : Number(up));
    setWork({
      ...work,
      technique,
      size,
      slips: found ? 0 : work.slips,
    });
    setSeed(seed + 1);
  };
  // It counts at once, because the teacher may call the race before the child has tapped on.
  const count = () =>
    setWork({
      ...work,
      found: work.found + 1,
      found_of_lesson: work.found_of_lesson + Number(work.technique === lesson.technique),
    });
  const slip = () => setWork({ ...work, slips: work.slips + 1 });
  const name = t("exerciseN", { n: work.found + 1 });
  return (
    <Exercise
      key={seed}
      technique={work.technique}
      drill={drill}
      seed={seed}
      name={name}
      onDone={goOn}
      onFound={count}
      onSlip={slip}
    />
  );
}

function Together({ lesson, own }: { lesson: Lesson | null; own?: number }) {
  const isOver = !lesson || lesson.phase === "summary";
  return (
    <Page title={lesson ? techniqueName(lesson.technique) : "Speeltafel"}>
      {lesson && isOver && <Confetti />}
      <section class="panel stack centred together">
        <h2>{t(!lesson ? "noLesson" : isOver ? "wellDone" : "exercises")}</h2>
        {!!own && <p>{t("youFound", { n: own })}</p>}
        {!!lesson?.found_by_all && <p>{t("foundByAll", { n: lesson.found_by_all })}</p>}
        <p class="found-stars" aria-hidden="true">
          {"★".repeat(Math.min(lesson?.found_by_all ?? 0, 150))}
        </p>
        {own !== undefined && (
          <Link to="" class="button primary large">
            {common("toHome")}
          </Link>
        )}
      </section>
    </Page>
  );
}

/** A child who is too late for the race goes on with the exercises. */
export function ChildsLesson({ group }: { group: Group }) {
  const { lesson } = group.view;
  if (!lesson || lesson.phase === "summary")
    return <Together lesson={lesson} own={lesson?.work?.found ?? 0} />;
  return lesson.phase === "example" ? (
    <TheExample lesson={lesson} />
  ) : (
    <Exercises key={lesson.seed} group={group} lesson={lesson} />
  );
}

export const LessonOnTheBoard = ({ lesson }: { lesson: Lesson }) => (
  <Television>
    <div class="on-the-board">
      {lesson.phase === "example" ? <TheExample lesson={lesson} /> : <Together lesson={lesson} />}
    </div>
  </Television>
);
