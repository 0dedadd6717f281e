import { useState } from "preact/hooks";
import { newDrill } from "../api/puzzles";
import type { Drill, HintPage, Technique } from "../api/types";
import { useLoaded } from "../lib/hooks";
import { Link } from "../lib/router";
import { language } from "../lib/settings";
import { openPuzzleFor } from "../practice/attempts";
import { Board } from "../sudoku/board/Board";
import { Lineup } from "../sudoku/hints/Lineup";
import { Pager } from "../sudoku/hints/Pager";
import { CLEAN_DRILLS_FOR_A_STAR, DRILLS_IN_A_LESSON, starsOf } from "../sudoku/stars/learning";
import { Star } from "../sudoku/stars/Stars";
import { isTechnique, TECHNIQUES, techniqueName } from "../sudoku/techniques.texts";
import { Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Page, Pending, Spinner } from "../ui/Page";
import { Exercise } from "./Exercise";
import { LessonScreen } from "./LessonScreen";
import { idea } from "./lessons.texts";
import { t } from "./texts";
import { wordless } from "./wordless";

interface ExampleProps {
  technique: Technique;
  drill: Drill;
  onDone(): void;
}

function Example({ technique, drill, onDone }: ExampleProps) {
  const [index, turnTo] = useState(0);
  // The idea is told beside the finished drawing, without its conclusion; then the step is built up.
  const shown = { ...(drill.pages.at(-1) as HintPage), place: null, struck: [] };
  const opening = idea(technique)
    .split("\n")
    .map((words) => ({ ...shown, text: { [language.value]: { digits: words, colours: words } } }));
  const shows = wordless(technique, drill);
  const pages = [
    ...(shows ? [shows.page] : []),
    ...opening,
    ...drill.pages.filter(({ stage }) => stage === 3),
  ];
  const showing = index === 0 ? shows : undefined;
  const isLast = index === pages.length - 1;
  return (
    <LessonScreen
      technique={technique}
      board={<Board board={drill.board} givens={drill.board} page={pages[index]} hops={showing?.hops} />}
    >
      <Pager
        pages={pages}
        index={index}
        turnTo={turnTo}
        heading={t("example")}
        figure={showing && <Lineup {...showing} />}
      >
        <Button kind={isLast ? "accent" : "quiet"} onClick={onDone}>
          {t(isLast ? "nowYou" : "skip")}
        </Button>
      </Pager>
    </LessonScreen>
  );
}

function Finish({ technique, onMore }: { technique: Technique; onMore(): void }) {
  const stars = starsOf(technique);
  const next = TECHNIQUES[TECHNIQUES.indexOf(technique) + 1];
  const goals = [
    t("starDrills", { n: DRILLS_IN_A_LESSON }),
    t("starPuzzle"),
    t("starClean", { n: CLEAN_DRILLS_FOR_A_STAR }),
  ];
  return (
    <Page title={techniqueName(technique)}>
      <section class="panel stack">
        <h2>{t("wellDone")}</h2>
        <ul class="plain stack tight">
          {goals.map((goal, index) => (
            <li key={goal} class="row">
              <Star won={!!stars[index]} />
              {stars[index] && <span class="unseen">{t("won")}</span>}
              {goal}
            </li>
          ))}
        </ul>
        <Button kind="primary" class="large" icon="play" onClick={() => openPuzzleFor(technique)}>
          {t("toPuzzle")}
        </Button>
        <Button onClick={onMore}>{t("oneMore")}</Button>
        {next && (
          <Link to={`learn/${next}`} class="button">
            {t("nextUp", { name: techniqueName(next) })}
          </Link>
        )}
        <Link to="learn" class="button">
          {t("allLessons")}
        </Link>
      </section>
    </Page>
  );
}

function Lesson({ technique, skipsExample }: { technique: Technique; skipsExample: boolean }) {
  /** `boards` counts those that were used up; the first is the example's. */
  const [{ boards, found, resting }, setProgress] = useState({
    boards: skipsExample ? 1 : 0,
    found: 0,
    resting: false,
  });
  const { value: drill, error, retry } = useLoaded(`${boards}`, () => newDrill(technique));
  const goOn = (wasFound: boolean) =>
    setProgress({
      boards: boards + 1,
      found: found + Number(wasFound),
      resting: wasFound && found + 1 >= DRILLS_IN_A_LESSON,
    });
  if (resting)
    return <Finish technique={technique} onMore={() => setProgress({ boards, found, resting: false })} />;
  if (!drill) return <LessonScreen technique={technique} board={<Spinner error={error} retry={retry} />} />;
  if (!boards) return <Example technique={technique} drill={drill} onDone={() => goOn(false)} />;
  const name =
    found < DRILLS_IN_A_LESSON ? t("exercise", { n: found + 1, of: DRILLS_IN_A_LESSON }) : t("extra");
  return <Exercise key={boards} technique={technique} drill={drill} name={name} onDone={goOn} />;
}

export const LessonPage = ({ name, skipsExample }: { name: string; skipsExample: boolean }) =>
  isTechnique(name) ? (
    <Lesson technique={name} skipsExample={skipsExample} />
  ) : (
    <Pending error={new Problem(common("noPage"))} />
  );
