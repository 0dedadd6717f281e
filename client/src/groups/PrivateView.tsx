/** For the teacher's eyes only: each board with its wrong pieces, and who is stuck. */
import type { WatchedSeat } from "../api/groups";
import { classes, duration } from "../lib/format";
import { Link } from "../lib/router";
import { isFilled, shapeOf } from "../sudoku/grid";
import { Named } from "../ui/Figure";
import { Page, Spinner } from "../ui/Page";
import { BackLink } from "./BackLink";
import { usePolled } from "./polling";
import { t } from "./texts";
import type { Group } from "./useGroup";

const at = (index: number, box: number): number => index * 10 + Math.floor(index / box) * 2;

function Seat({ seat, picture }: { seat: WatchedSeat; picture?: string }) {
  const { name, layout, board, wrong, stuck, playing, connected, still_ms, hints } = seat;
  const { cells, size, boxRows, boxColumns, rowOf, columnOf } = shapeOf(board ?? "");
  const laid = cells.filter((cell) => board && layout && isFilled(board, cell) && !isFilled(layout, cell));
  const counts = t("rightAndWrong", { right: laid.length - wrong.length, wrong: wrong.length, hints });
  const state = stuck
    ? t("stuck", { time: duration(still_ms) })
    : t(!connected ? "away" : playing ? "busy" : "resting");
  return (
    <li class={classes("panel stack tight", stuck && "stuck")}>
      <Named name={name} picture={picture} />
      {board && (
        <svg
          viewBox={`0 0 ${at(size - 1, boxColumns) + 10} ${at(size - 1, boxRows) + 10}`}
          role="img"
          aria-label={counts}
        >
          {cells.map((cell) => (
            <g
              key={cell}
              class={wrong.includes(cell) ? "wrong" : laid.includes(cell) ? "right" : undefined}
              transform={`translate(${at(columnOf(cell), boxColumns)} ${at(rowOf(cell), boxRows)})`}
            >
              <rect width="9.4" height="9.4" rx={wrong.includes(cell) ? 5 : 1} />
              <text x="4.7" y="7.3">
                {isFilled(board, cell) && board[cell]}
              </text>
            </g>
          ))}
        </svg>
      )}
      <b class={classes(stuck && "bad")}>{state}</b>
      {board && <small>{counts}</small>}
    </li>
  );
}

export function WatchedSeats({ group, table }: { group: Group; table: string }) {
  const { value, error, refresh } = usePolled(table, () => group.api.watch(table));
  if (!value) return <Spinner error={error} retry={refresh} />;
  const seats = [...value.seats].sort((a, b) => Number(b.stuck) - Number(a.stuck));
  return (
    <ul class="plain watched">
      {seats.map((seat) => (
        <Seat
          key={seat.name}
          seat={seat}
          picture={group.view.members.find(({ name }) => name === seat.name)?.picture}
        />
      ))}
    </ul>
  );
}

export const PrivateView = ({ group, table }: { group: Group; table: string }) => (
  <Page wide title={t("privateView")} tools={<BackLink group={group} />}>
    <div class="row">
      <p class="grow">{t("privateHelp")}</p>
      <Link to={`t/${table}`} class="button">
        {t("toTable")}
      </Link>
    </div>
    <WatchedSeats group={group} table={table} />
  </Page>
);
