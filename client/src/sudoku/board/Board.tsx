// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid, which no HTML element is by itself
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid only the cells take the focus
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { classes, range } from "../../lib/format";
import { useKeys } from "../../lib/hooks";
import { clickOnLanding } from "../../lib/touch";
import { steady } from "../../ui/steady";
import { type Shape, shapeOf } from "../grid";
import { Drawing } from "../hints/Drawing";
import { t } from "../texts";
import { OwnLines } from "../tools/OwnLines";
import { useSweep } from "../tools/useSweep";
import { shiftedDigit } from "./keys";
import { Row } from "./Square";
import { type Scene, squaresIn } from "./scene";
import { usePieceFirst } from "./usePieceFirst";

interface BoardProps extends Scene {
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

/** The thick lines lie over the cells, so that every cell is equally large. */
const BoxLines = steady(({ shape: { size, boxRows, boxColumns, digits } }: { shape: Shape }) => {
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
});

const sizeOf = ({ size }: Shape) => ({ "--side": size });
const inRows = <T,>({ size }: Shape, all: T[]): T[][] =>
  range(size).map((row) => all.slice(row * size, (row + 1) * size));

/** A board that can be walked with the arrow keys and, given `input`, played on. */
export function Board(props: BoardProps) {
  const { board, input, page } = props;
  const shape = shapeOf(board);
  const { squares, like } = usePieceFirst(props);
  const [only, another] = input?.selection ?? [];
  const [lineRow, lineColumn] =
    only === undefined || another !== undefined ? [] : [shape.rowOf(only), shape.columnOf(only)];
  const walkedTo = useRef<number>(undefined);
  const cursor = () =>
    Math.min(walkedTo.current ?? (shape.size + 1) * (shape.size >> 1), shape.cells.length - 1);
  const grid = useRef<HTMLDivElement>(null);
  const sweeping = useSweep(input?.tools && input.sweep);

  const squareAt = (cell: number) => grid.current?.querySelector<HTMLElement>(`[data-drop="${cell}"]`);
  const focusOn = (cell: number) => squareAt(cell)?.focus();
  // A tap moves the focus just before its click. Tab's stop is moved by hand, so that the board is not drawn for both.
  const moveTabStop = () => {
    grid.current?.querySelector('[data-drop][tabindex="0"]')?.setAttribute("tabindex", "-1");
    squareAt(cursor())?.setAttribute("tabindex", "0");
  };
  useLayoutEffect(moveTabStop, [shape]);
  const setCursor = (cell: number) => {
    walkedTo.current = cell;
    moveTabStop();
  };

  // The other pieces step back. The first frame of that shows no change yet, so the tap's paint need not wait for it.
  useEffect(() => {
    for (const piece of grid.current?.querySelectorAll(".cell > .piece") ?? [])
      piece.toggleAttribute("data-unlike", !!input?.like && !piece.closest(".like"));
  }, [input?.like, board]);

  // Wherever the focus is, an arrow key leads back to a board that is played on.
  useKeys((event) => {
    if (!input || !event.key.startsWith("Arrow") || shiftedDigit(event)) return false;
    focusOn(cursor());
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
  const onLanding = (cell: number, event: TouchEvent) => {
    squareAt(cell)?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    clickOnLanding(event);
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
        class={classes(
          "cells",
          page && "drawn",
          input?.tools && "with-tools",
          !!like && `like-${like}`,
          lineColumn !== undefined && `line-${lineColumn + 1}`,
        )}
        style={sizeOf(shape)}
        role="grid"
        aria-label={t("board")}
        aria-multiselectable={!!input?.tools || undefined}
        onFocusIn={onCell(setCursor)}
        onClick={onCell(
          (cell, event: MouseEvent) => sweeping.hasMoved() || input?.tapCell(cell, isExtending(event)),
        )}
        onTouchStart={input?.actsOnLanding?.square ? onCell(onLanding) : undefined}
        onKeyDown={onCell(onKey)}
        onPointerDown={onCell((cell, event: PointerEvent) => sweeping.start(cell, event, isExtending(event)))}
      >
        {inRows(shape, squares).map((inRow, row) => (
          <Row key={row} squares={inRow} inLine={row === lineRow} isLive />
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
        {inRows(shape, squaresIn(props)).map((inRow, row) => (
          <Row key={row} squares={inRow} />
        ))}
        <BoxLines shape={shape} />
        {props.children}
        {props.page && <Drawing shape={shape} page={props.page} />}
      </div>
    </div>
  );
}
