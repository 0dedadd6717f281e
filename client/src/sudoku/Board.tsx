// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid, which no HTML element is by itself
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid only the cells take the focus
import { useRef, useState } from "preact/hooks";
import { classes, range } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { CELLS, columnOf, digitAt, isFilled, rowOf, seeEachOther } from "./grid";
import { Marks, Piece } from "./Piece";
import { cellWords, pieceName, t } from "./texts";
import type { BoardInput } from "./useBoardInput";
import "./sudoku.css";

/** Ways to draw attention to cells. */
export type Accents = Partial<Record<"lit" | "look" | "target" | "wrong" | "last", readonly number[]>>;

interface BoardProps {
  board: string;
  givens: string;
  accents?: Accents;
  /** Pieces that are not on the board, drawn see-through: a hint, a mistake, a better move. */
  ghosts?: Record<number, number>;
  input?: BoardInput;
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

function describe(cell: number, { board, givens, ghosts, accents, input }: BoardProps): string {
  const digit = digitAt(board, cell);
  const marks = digit ? [] : (input?.marks[cell] ?? []);
  const parts = [
    digit ? pieceName(digit) : t(isFilled(board, cell) ? "filled" : "empty"),
    isFilled(givens, cell) && t("given"),
    !digit && ghosts?.[cell] && t("ghost", { piece: pieceName(ghosts[cell]) }),
    accents?.wrong?.includes(cell) && t("wrong"),
    marks.length > 0 && t("marked", { marks: marks.map(pieceName).join(", ") }),
  ];
  return `${cellWords(cell)}: ${parts.filter(Boolean).join(", ")}`;
}

function cellClass(cell: number, { board, givens, accents = {}, input }: BoardProps): string {
  const selected = input?.selected ?? null;
  return classes(
    "cell",
    isFilled(givens, cell) && "given",
    selected !== null &&
      (rowOf(cell) === rowOf(selected) || columnOf(cell) === columnOf(selected)) &&
      "in-line",
    !!input?.like && digitAt(board, cell) === input.like && "like",
    ...Object.entries(accents).map(([accent, cells]) => cells?.includes(cell) && accent),
  );
}

function Content({ cell, board, givens, ghosts, input }: BoardProps & { cell: number }) {
  const digit = digitAt(board, cell);
  if (digit) return <Piece key={digit} digit={digit} given={isFilled(givens, cell)} />;
  if (isFilled(board, cell)) return <span class="covered" />;
  const ghost = ghosts?.[cell];
  if (ghost) {
    return (
      <span class="ghost">
        <Piece digit={ghost} />
      </span>
    );
  }
  const marks = input?.marks[cell];
  if (!marks?.length) return null;
  const near = CELLS.filter((other) => seeEachOther(cell, other)).map((other) => digitAt(board, other));
  return <Marks digits={marks} faint={near} />;
}

/** A board that can be walked with the arrow keys and, given `input`, played on. */
export function Board(props: BoardProps) {
  const { input } = props;
  const [cursor, setCursor] = useState(40);
  const grid = useRef<HTMLDivElement>(null);

  const focusOn = (cell: number) =>
    grid.current?.querySelector<HTMLElement>(`[data-drop="${cell}"]`)?.focus();

  // Wherever the focus is, an arrow key leads back to a board that is played on.
  useKeys(({ key }) => {
    if (!input || !key.startsWith("Arrow")) return false;
    focusOn(cursor);
    return true;
  });

  const onKey = (cell: number, event: KeyboardEvent) => {
    const step = STEPS[event.key]?.(rowOf(cell), columnOf(cell));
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
      <div ref={grid} class={classes("cells", !!input?.like && "liking")} role="grid" aria-label={t("board")}>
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
      </div>
    </div>
  );
}

/** A board as an illustration. */
export function BoardPicture({ label, ...props }: Omit<BoardProps, "input"> & { label: string }) {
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
