import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Candidate, HintPage } from "../../api/types";
import { inOwnWords } from "../../texts/catalogue";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { ReadAloud } from "../../ui/ReadAloud";
import { type Shape, shapeOf } from "../grid";
import { pieceName, t, cellWords as wordsFor } from "../texts";

const TONED = /\[(blue|orange)\|([^\]]*)\]/g;

/** The words, and for those who cannot see the drawing, where its marks are. */
function spoken(shape: Shape, page: HintPage): string {
  const cellWords = (cell: number) => wordsFor(shape, cell);
  const text = inOwnWords(page.text);
  const tones = new Map([...text.matchAll(TONED)].map(([, tone, word]) => [tone as "blue" | "orange", word]));
  const note = ({ digit, cell }: Candidate) => `${pieceName(digit)}, ${cellWords(cell)}`;
  const area = page.area.length === shape.size ? [page.area[0], page.area.at(-1)] : [];
  const [from, to] = area.map((cell = 0) => cellWords(cell));
  const lists: [string | undefined, string[]][] = [
    ...[...tones].map(([tone, word]): [string | undefined, string[]] => [word, page[tone].map(cellWords)]),
    [t("litUp"), from ? [t("fromTo", { from, to })] : tones.size ? [] : page.area.map(cellWords)],
    [t("crossedOut"), [...page.barred.map(cellWords), ...page.struck.map(note)]],
  ];
  const places = lists
    .filter(([, list]) => list.length)
    .map(([name, list]) => `${name}: ${list.join("; ")}.`);
  return [text.replace(TONED, "$2"), ...places].join(" ");
}

function PageText({ shape, page }: { shape: Shape; page: HintPage }) {
  const words = spoken(shape, page);
  useEffect(() => announce(words), [words]);
  const parts = inOwnWords(page.text).split(TONED);
  return (
    <p class="page-text">
      {parts.map((part, index) =>
        index % 3 === 2 ? (
          <b key={index} class={`tone ${parts[index - 1]}`}>
            {part}
          </b>
        ) : (
          index % 3 === 0 && part
        ),
      )}
    </p>
  );
}

interface PagerProps {
  /** The board that the pages are about. */
  board: string;
  pages: HintPage[];
  index: number;
  /** Without it there are no buttons: someone else turns the pages. */
  turnTo?(index: number): void;
  /** What stands above the words, before the page number. */
  heading?: ComponentChildren;
  /** What stands in place of this page's words, which are then only spoken. */
  figure?: ComponentChildren;
  /** What takes the place of the button for the next page. */
  ending?: ComponentChildren;
  /** The buttons between back and next. */
  children?: ComponentChildren;
}

/** One page at a time, in a box of one size, so that neither the board nor a button moves. */
export function Pager({ board, pages, index, turnTo, heading, figure, ending, children }: PagerProps) {
  const page = pages[index];
  if (!page) return null;
  const isLast = index === pages.length - 1;
  return (
    <section class="pager" aria-label={t("hint")}>
      <div class="pager-head">
        {heading}
        <span class="pager-count">{t("pageOf", { n: index + 1, of: pages.length })}</span>
        <ReadAloud text={inOwnWords(page.text).replace(TONED, "$2")} />
      </div>
      {figure ?? <PageText shape={shapeOf(board)} page={page} />}
      {turnTo && (
        <div class="pager-buttons">
          <Button repeats icon="back" label={t("back")} disabled={!index} onClick={() => turnTo(index - 1)} />
          <div class="pager-middle">{children}</div>
          {ending ?? (
            <Button
              repeats
              kind="primary"
              icon="next"
              label={t("next")}
              disabled={isLast}
              onClick={() => turnTo(index + 1)}
            />
          )}
        </div>
      )}
    </section>
  );
}
