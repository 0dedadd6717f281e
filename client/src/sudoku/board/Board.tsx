// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid, which no HTML element is by itself
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid only the cells take the focus
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { HintPage } from "../../api/types";
import { classes } from "../../lib/format";
import { useKeys } from "../../lib/hooks";
import { digitAt, isFilled, type Shape, shapeOf } from "../grid";
import { Drawing } from "../hints/Drawing";
import { t } from "../texts";
import { noteKey } from "../tools/noting";
import { OwnLines } from "../tools/OwnLines";
import { useSweep } from "../tools/useSweep";
import { shiftedDigit } from "./keys";
import { fitting } from "./notes";
import { Square, type SquareProps } from "./Square";
import type { BoardInput } from "./useBoardInput";
import "../sudoku.css";
import "../hints/hints.css";
import "../tools/tools.css";
import "../plain.css";

/** Ways to draw attention to cells. */
export type Accents = Partial<
  Record<
    "lit" | "look" | "target" | "wrong" | "last" | "clash" | "mistaken" | "unsure" | "blue" | "area",
    readonly number[]
  >
>;

export type CellInput = Pick<BoardInput, "marks" | "selection" | "like" | "tapCell" | "keyOnCell" | "sweep"> &
  Partial<Pick<BoardInput, "tools">>;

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
  /** What lies over the cells. */
  children?: ComponentChildren;
}

function stepFrom({ size, rowOf, columnOf }: Shape, cell: number, key: string): number | undefined {
  const [row, column, last] = [rowOf(cell), columnOf(cell), size - 1];
  const steps: Record<string, [number, number]> = {
    ArrowUp: [row + last, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column + last],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, last],
    PageUp: [0, column],
    PageDown: [last, column],
  };
  const step = steps[key];
  return step && (step[0] % size) * size + (step[1] % size);
}

function notesAt(cell: number, { board, input, page }: BoardProps): Pick<SquareProps, "marks" | "corners"> {
  const tools = page ? undefined : input?.tools;
  const drawnAs = (digit: number) =>
    (["struck", "denied", "ringed"] as const).find((kind) =>
      page?.[kind].some((note) => note.cell === cell && note.digit === digit),
    );
  const lookOf = (digit: number) => {
    const tint = tools?.tints?.[noteKey(cell, digit)];
    const own = classes(
      tint ? `tint-${tint}` : input?.like === digit && "like",
      tools?.anchor === noteKey(cell, digit) && "anchor",
      !fitting(board, cell, [digit]).length && "faint",
    );
    return `${digit} ${drawnAs(digit) ?? own}`;
  };
  const written = (digits: number[] = []) => (isFilled(board, cell) ? "" : digits.map(lookOf).join());
  if (page?.notes.length) return { marks: written([...(page.notes[cell] ?? "")].map(Number)) };
  return {
    marks: written(page?.barred.includes(cell) ? [] : input?.marks[cell]),
    corners: tools && written(tools.corners[cell]),
  };
}

function cellClass(cell: number, { board, givens, accents = {}, input, page }: BoardProps): string {
  const { rowOf, columnOf } = shapeOf(board);
  const tools = page ? undefined : input?.tools;
  const [only, another] = input?.selection ?? [];
  const isInLine =
    only !== undefined &&
    another === undefined &&
    (rowOf(cell) === rowOf(only) || columnOf(cell) === columnOf(only));
  const tones = page
    ? { area: page.area, blue: page.blue, orange: page.orange }
    : { ...accents, chosen: accents.blue };
  return classes(
    "cell",
    isFilled(givens, cell) && "given",
    isInLine && "in-line",
    !!input?.like && digitAt(board, cell) === input.like && "like",
    tools?.colours?.[cell] && `colour-${tools.colours[cell]}`,
    ...Object.entries({ ...tones, place: tools?.places, pair: tools?.pairs }).map(
      ([accent, cells]) => cells?.includes(cell) && accent,
    ),
  );
}

function squareAt(cell: number, props: BoardProps): SquareProps {
  const { board, givens, page, ghosts, hops, input } = props;
  return {
    shape: shapeOf(board),
    cell,
    digit: digitAt(board, cell),
    given: isFilled(givens, cell),
    ghost: page ? (page.place?.cell === cell ? page.place.digit : undefined) : ghosts?.[cell],
    look: cellClass(cell, props),
    hop: hops?.indexOf(cell),
    selected: input?.selection.includes(cell),
    ...notesAt(cell, props),
  };
}

/** The thick lines lie over the cells, so that every cell is equally large. */
function BoxLines({ shape: { size, boxRows, boxColumns, digits } }: { shape: Shape }) {
  const inner = (step: number) => digits.filter((line) => line < size && line % step === 0);
  const lines = [
    ...inner(boxRows).map((y) => `M0 ${y}h${size}`),
    ...inner(boxColumns).map((x) => `M${x} 0v${size}`),
  ];
  return (
    <svg class="box-lines" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={lines.join("")} />
    </svg>
  );
}

const sizeOf = ({ size, boxColumns }: Shape) => ({ "--side": size, "--notes-across": boxColumns });
const rowsOf = ({ units, size }: Shape): number[][] => units.slice(0, size);

/** A board that can be walked with the arrow keys and, given `input`, played on. */
export function Board(props: BoardProps) {
  const { board, input, page } = props;
  const shape = shapeOf(board);
  const [walkedTo, setCursor] = useState<number | null>(null);
  const cursor = Math.min(walkedTo ?? (shape.size + 1) * (shape.size >> 1), shape.cells.length - 1);
  const grid = useRef<HTMLDivElement>(null);
  const sweeping = useSweep(input?.tools && input.sweep);

  const focusOn = (cell: number) =>
    grid.current?.querySelector<HTMLElement>(`[data-drop="${cell}"]`)?.focus();

  // Wherever the focus is, an arrow key leads back to a board that is played on.
  useKeys((event) => {
    if (!input || !event.key.startsWith("Arrow") || shiftedDigit(event)) return false;
    focusOn(cursor);
    return true;
  });

  const isExtending = (event: KeyboardEvent | MouseEvent) => event.shiftKey || event.ctrlKey || event.metaKey;
  const onKey = (cell: number, event: KeyboardEvent) => {
    const step = shiftedDigit(event) ? undefined : stepFrom(shape, cell, event.key);
    if (step === undefined && !input?.keyOnCell(cell, event)) return;
    event.preventDefault();
    const typedOn =
      props.typesOn && /^[\d.]$/.test(event.key) ? Math.min(cell + 1, board.length - 1) : undefined;
    const next = step ?? typedOn;
    if (next === undefined) return;
    focusOn(next);
    const extending = !!input?.tools && isExtending(event);
    input?.sweep(extending ? [cell, next] : [next], extending);
  };
  const onCell =
    <E extends Event>(handle: (cell: number, event: E) => unknown) =>
    (event: E) => {
      const cell = (event.target as Element).closest<HTMLElement>("[data-drop]")?.dataset.drop;
      if (cell) handle(Number(cell), event);
    };

  return (
    <div class="board bamboo">
      <div
        ref={grid}
        class={classes("cells", !!input?.like && "liking", page && "drawn", input?.tools && "with-tools")}
        style={sizeOf(shape)}
        role="grid"
        aria-label={t("board")}
        aria-multiselectable={!!input?.tools || undefined}
        onFocusIn={onCell(setCursor)}
        onClick={onCell(
          (cell, event: MouseEvent) => sweeping.hasMoved() || input?.tapCell(cell, isExtending(event)),
        )}
        onKeyDown={onCell(onKey)}
        onPointerDown={onCell((cell, event: PointerEvent) => sweeping.start(cell, event, isExtending(event)))}
      >
        {rowsOf(shape).map((cells, row) => (
          <div key={row} role="row">
            {cells.map((cell) => (
              <Square key={cell} {...squareAt(cell, props)} tabIndex={cell === cursor ? 0 : -1} />
            ))}
          </div>
        ))}
        <BoxLines shape={shape} />
        {props.children}
        {page ? (
          <Drawing shape={shape} page={page} />
        ) : (
          input?.tools && <OwnLines shape={shape} {...input.tools} marks={input.marks} />
        )}
      </div>
    </div>
  );
}

/** A board as an illustration. */
export function BoardPicture({
  label = t("board"),
  ...props
}: Omit<BoardProps, "input"> & { label?: string }) {
  const shape = shapeOf(props.board);
  return (
    <div class="board bamboo picture" role="img" aria-label={label}>
      <div class={classes("cells", props.page && "drawn")} style={sizeOf(shape)}>
        {rowsOf(shape).map((cells, row) => (
          <div key={row}>
            {cells.map((cell) => (
              <Square key={cell} {...squareAt(cell, props)} />
            ))}
          </div>
        ))}
        <BoxLines shape={shape} />
        {props.children}
        {props.page && <Drawing shape={shape} page={props.page} />}
      </div>
    </div>
  );
}
