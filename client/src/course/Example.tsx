import type { ComponentChildren } from "preact";
import type { Drill, HintPage, Technique } from "../api/types";
import { language } from "../lib/settings";
import { Board } from "../sudoku/board/Board";
import { Lineup } from "../sudoku/hints/Lineup";
import { Pager } from "../sudoku/hints/Pager";
import { LessonScreen } from "./LessonScreen";
import { idea } from "./lessons.texts";
import { t } from "./texts";
import { wordless } from "./wordless";

/** The pages of an example, with the one that shows its step without words if it has that. */
export function pagesOf(technique: Technique, drill: Drill) {
  // The idea is told beside the finished drawing, without its conclusion; then the step is built up.
  const shown = { ...(drill.pages.at(-1) as HintPage), place: null, struck: [] };
  const opening = (drill.board.length < 81 ? [] : idea(technique).split("\n")).map((words) => ({
    ...shown,
    text: { [language.value]: { digits: words, colours: words } },
  }));
  const shows = wordless(technique, drill);
  return {
    shows,
    pages: [...(shows ? [shows.page] : []), ...opening, ...drill.pages.filter(({ stage }) => stage === 3)],
  };
}

interface ExampleProps {
  technique: Technique;
  drill: Drill;
  index: number;
  /** Without it, someone else turns the pages. */
  turnTo?(index: number): void;
  /** The buttons between back and next. */
  children?(isLast: boolean): ComponentChildren;
}

export function Example({ technique, drill, index, turnTo, children }: ExampleProps) {
  const { shows, pages } = pagesOf(technique, drill);
  const showing = index === 0 ? shows : undefined;
  return (
    <LessonScreen
      technique={technique}
      board={<Board board={drill.board} givens={drill.board} page={pages[index]} hops={showing?.hops} />}
    >
      <Pager
        board={drill.board}
        pages={pages}
        index={index}
        turnTo={turnTo}
        heading={t("example")}
        figure={showing && <Lineup {...showing} />}
      >
        {children?.(index === pages.length - 1)}
      </Pager>
    </LessonScreen>
  );
}
