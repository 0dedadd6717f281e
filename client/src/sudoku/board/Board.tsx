// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid, which no HTML element is by itself
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid only the cells take the focus
import { useRef, useState } from "preact/hooks";
import type { HintPage } from "../../api/types";
import { classes, range } from "../../lib/format";
import { useKeys } from "../../lib/hooks";
import { columnOf, digitAt, isFilled, rowOf } from "../grid";
import { Drawing } from "../hints/Drawing";
import { cellWords, pieceName, t } from "../texts";
import { hopAt } from "./hops";
import { fitting } from "./notes";
import { Marks, Piece } from "./Piece";
import { type BoardInput, notedDigit } from "./useBoardInput";
import "../sudoku.css";
import "../hints/hints.css";

/** Ways to draw attention to cells. */
export type Accents = Partial<
  Record<
    "lit" | "look" | "target" | "wrong" | "last" | "clash" | "mistaken" | "blue" | "area",
    readonly number[]
  >
>;

export type CellInput = Pick<BoardInput, "marks" | "selected" | "like" | "tapCell" | "keyOnCell" | "walkTo">;

interface BoardProps {
  board: string;
  givens: string;
  accents?: Accents;
  /** Pieces that are not on the board, drawn see-through: a hint, a mistake, a better move. */
  ghosts?: Record<number, number>;
  /** A hint's page, which is drawn in place of the accents, and of the notes if it brings its own. */
  page?: HintPage;
  /** Cells whose pieces hop, one after another. */
  hops?: readonly number[];
  input?: CellInput;
  /** Whether a typed digit, or a 0 or a dot for an empty cell, moves on to the next cell. */
  typesOn?: boolean;
}

const STEPS: Record<string, (row: number, column: number) => [number, number]> = {
  ArrowUp: (row, column) => [row + 8, column],
  ArrowDown: (row, column) => [row + 1, column],
  ArrowLeft: (row, column) => [row, column + 8],
  ArrowRight: (row, column) => [row, column + 1],
  Home: (row) => [row, 0],
  End: (row) => [row, 8],
  PageUp: (_, column) => [0, column],
  PageDown: (_, column) => [8, column],
};

function marksAt(cell: number, { page, input }: BoardProps): number[] {
  if (page?.notes.length) return [...(page.notes[cell] ?? "")].map(Number);
  return page?.barred.includes(cell) ? [] : (input?.marks[cell] ?? []);
}

function ghostAt(cell: number, { page, ghosts }: BoardProps): number | undefined {
  if (!page) return ghosts?.[cell];
  return page.place?.cell === cell ? page.place.digit : undefined;
}

function describe(cell: number, props: BoardProps): string {
  const { board, givens, accents } = props;
  const digit = digitAt(board, cell);
  const ghost = ghostAt(cell, props);
  const marks = digit ? [] : marksAt(cell, props);
  const parts = [
    digit ? pieceName(digit) : t("empty"),
    isFilled(givens, cell) && t("given"),
    !digit && ghost && t("ghost", { piece: pieceName(ghost) }),
    (accents?.wrong?.includes(cell) || accents?.mistaken?.includes(cell)) && t("wrong"),
    accents?.clash?.includes(cell) && t("clashes"),
    accents?.blue?.includes(cell) && t("chosen"),
    marks.length > 0 && t("marked", { marks: marks.map(pieceName).join(", ") }),
  ];
  return `${cellWords(cell)}: ${parts.filter(Boolean).join(", ")}`;
}

function cellClass(cell: number, { board, givens, accents = {}, input, page }: BoardProps): string {
  const tones = page && { area: page.area, blue: page.blue, orange: page.orange };
  const selected = input?.selected ?? null;
  return classes(
    "cell",
    isFilled(givens, cell) && "given",
    selected !== null &&
      (rowOf(cell) === rowOf(selected) || columnOf(cell) === columnOf(selected)) &&
      "in-line",
    !!input?.like && digitAt(board, cell) === input.like && "like",
    ...Object.entries(tones ?? accents).map(([accent, cells]) => cells?.includes(cell) && accent),
  );
}

function Content({ cell, ...props }: BoardProps & { cell: number }) {
  const { board, givens, input, page } = props;
  const digit = digitAt(board, cell);
  if (digit) return <Piece key={digit} digit={digit} given={isFilled(givens, cell)} />;
  const ghost = ghostAt(cell, props);
  if (ghost) {
    return (
      <span class="ghost">
        <Piece digit={ghost} />
      </span>
    );
  }
  const marks = marksAt(cell, props);
  if (!marks.length) return null;
  const drawnAs = (digit: number) =>
    (["struck", "denied", "ringed"] as const).find((kind) =>
      page?.[kind].some((note) => note.cell === cell && note.digit === digit),
    );
  const classOf = (digit: number) =>
    drawnAs(digit) ??
    classes(input?.like === digit && "like", !fitting(board, cell, [digit]).length && "faint");
  return <Marks digits={marks} classOf={classOf} />;
}

/** A board that can be walked with the arrow keys and, given `input`, played on. */
export function Board(props: BoardProps) {
  const { input } = props;
  const [cursor, setCursor] = useState(40);
  const grid = useRef<HTMLDivElement>(null);

  const focusOn = (cell: number) =>
    grid.current?.querySelector<HTMLElement>(`[data-drop="${cell}"]`)?.focus();

  // Wherever the focus is, an arrow key leads back to a board that is played on.
  useKeys((event) => {
    if (!input || !event.key.startsWith("Arrow") || notedDigit(event)) return false;
    focusOn(cursor);
    return true;
  });

  const onKey = (cell: number, event: KeyboardEvent) => {
    const step = notedDigit(event) ? undefined : STEPS[event.key]?.(rowOf(cell), columnOf(cell));
    if (!step && !input?.keyOnCell(cell, event)) return;
    event.preventDefault();
    const typedOn = props.typesOn && /^[\d.]$/.test(event.key) ? Math.min(cell + 1, 80) : undefined;
    const next = step ? (step[0] % 9) * 9 + (step[1] % 9) : typedOn;
    if (next === undefined) return;
    focusOn(next);
    input?.walkTo(next);
  };

  return (
    <div class="board bamboo">
      <div
        ref={grid}
        class={classes("cells", !!input?.like && "liking", props.page && "drawn")}
        role="grid"
        aria-label={t("board")}
      >
        {range(9).map((row) => (
          <div key={row} role="row">
            {range(9, row * 9).map((cell) => (
              <div
                key={cell}
                role="gridcell"
                class={cellClass(cell, props)}
                tabIndex={cell === cursor ? 0 : -1}
                aria-label={describe(cell, props)}
                aria-selected={input?.selected === cell}
                style={hopAt(props.hops?.indexOf(cell))}
                data-drop={cell}
                onFocus={() => setCursor(cell)}
                onClick={() => input?.tapCell(cell)}
                onKeyDown={(event) => onKey(cell, event)}
              >
                <Content cell={cell} {...props} />
              </div>
            ))}
          </div>
        ))}
        {props.page && <Drawing page={props.page} />}
      </div>
    </div>
  );
}

/** A board as an illustration. */
export function BoardPicture({
  label = t("board"),
  ...props
}: Omit<BoardProps, "input"> & { label?: string }) {
  return (
    <div class="board bamboo picture" role="img" aria-label={label}>
      <div class="cells">
        {range(9).map((row) => (
          <div key={row}>
            {range(9, row * 9).map((cell) => (
              <div key={cell} class={cellClass(cell, props)}>
                <Content cell={cell} {...props} />
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
