/** Solving one board together: the partners, whose piece is whose, and where each is looking. */
import { useEffect } from "preact/hooks";
import type { ColorView } from "../../api/types";
import { classes, duration } from "../../lib/format";
import { useChange } from "../../lib/hooks";
import { play } from "../../lib/sound";
import { digitAt, shapeOf } from "../../sudoku/grid";
import { cellWords, pieceName } from "../../sudoku/texts";
import { Avatar, HelpMark } from "../../table/playing/Players";
import { isTogether, type Table } from "../../table/table";
import { Figure } from "../../ui/Figure";
import { announce } from "../../ui/notices";
import { t } from "./texts";

type Props = { table: Table<ColorView> };

/** Walking over the board with the arrow keys is one look, not ten. */
const LOOK_AFTER_MS = 120;

/** Each partner in their own colour. Where they share a device, a tap on one lets them lay. */
export function Partners({ table }: Props) {
  const { state, names, shared, ownSeats } = table;
  return state.racers.map(({ status }, seat) => {
    const mayTakeOver = shared && ownSeats.includes(seat) && status === "playing";
    const Tag = mayTakeOver ? "button" : "span";
    return (
      <li key={seat} class={classes("partner", `partner-${seat}`, status === "resigned" && "stopped")}>
        <Tag
          {...(mayTakeOver && {
            type: "button",
            "aria-pressed": seat === table.seat,
            onClick: () => table.handTo(seat),
          })}
        >
          <Avatar table={table} seat={seat} />
          <bdi class="name">{names[seat]}</bdi>
          <HelpMark table={table} seat={seat} />
        </Tag>
      </li>
    );
  });
}

interface WhoseProps {
  laidBy: ColorView["laid_by"];
  names: string[];
  /** For each seat, the name of the cell that it looks at. */
  looking?: (string | null)[];
}

/** Lies over a board: a partner's picture on each of their pieces, and their frame round the square that they look at. */
export function Whose({ laidBy, names, looking = [] }: WhoseProps) {
  if (!laidBy) return null;
  const { rowOf, columnOf, cellFromName, size } = shapeOf(laidBy);
  const mark = (kind: string, seat: number, cell: number) =>
    cell >= 0 &&
    cell < size * size && (
      <span
        key={`${kind}${kind === "look" ? seat : cell}`}
        class={`${kind}-of partner-${seat}`}
        data-cell={cell}
        style={{ "--row": rowOf(cell), "--column": columnOf(cell) }}
      >
        <Figure name={names[seat] ?? ""} />
      </span>
    );
  return (
    <span class="whose" aria-hidden="true">
      {laidBy.map((seat, cell) => seat !== null && mark("piece", seat, cell))}
      {looking.map((name, seat) => name && mark("look", seat, cellFromName(name)))}
    </span>
  );
}

/** `Whose` at a table that is being played. One's own look shows as the chosen square already. */
export function WhoseNow({ table: { state, names, pulse, ownSeats, view } }: Props) {
  const looking = pulse?.looking.map((name, seat) =>
    ownSeats.includes(seat) || !view.to_move.includes(seat) ? null : name,
  );
  return <Whose laidBy={state.laid_by} names={names} looking={looking} />;
}

/** Tells the partners which square is chosen here. A look that gets lost is not worth a complaint. */
export function useLook({ view, state, asSeat, seat }: Props["table"], cell: number | null): void {
  useEffect(() => {
    if (!isTogether(view)) return;
    const name = cell === null ? null : shapeOf(state.board).cellName(cell);
    const timer = setTimeout(() => asSeat.look(name).catch(() => undefined), LOOK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [cell, seat]);
}

export function usePartnersNews({ state, ownSeats, nameOf }: Props["table"]): void {
  const { board, laid_by } = state;
  useChange(board, (before) => {
    laid_by?.forEach((seat, cell) => {
      if (seat === null || ownSeats.includes(seat) || board[cell] === before[cell]) return;
      const words = { piece: pieceName(digitAt(board, cell)), cell: cellWords(shapeOf(board), cell) };
      announce(t("partnerLaid", { name: nameOf(seat), ...words }));
      play("place");
    });
  });
}

/** The end shows all side by side, and counts nobody's pieces. */
export function Team({ table: { state, names, view } }: Props) {
  const ms = state.racers[0]?.ms;
  return (
    <>
      <ul class="plain team">
        {names.map((name, seat) => (
          <li key={seat} class={`partner-${seat}`}>
            <Figure name={name} />
            <bdi class="name">{name}</bdi>
          </li>
        ))}
      </ul>
      {view.winners.length > 0 && !!ms && <p class="centred">{t("ourTime", { time: duration(ms) })}</p>}
    </>
  );
}
