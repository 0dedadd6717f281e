import { useRef } from "preact/hooks";
import type { ColorRacer, ColorView } from "../../api/types";
import { classes, duration, percent, range } from "../../lib/format";
import { useSize } from "../../lib/hooks";
import { MiniBoard } from "../../sudoku/board/MiniBoard";
import { countFilled, countGaps } from "../../sudoku/grid";
import { Avatar, presence } from "../../table/playing/Players";
import { Seat } from "../../table/playing/PlayLayout";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { confirmed } from "../../ui/Dialog";
import { Leaders, leaders } from "./Leaders";
import { t } from "./texts";

type Props = { table: Table<ColorView> };

const SEATS_IN_A_ROW = 4;
/** A tile's width over its height. */
const TILE_SHAPE = 0.76;

const toGo = (racer: ColorRacer): number => (racer.filled ? countGaps(racer.filled) : 99);

export function standing(racer: ColorRacer): string {
  if (racer.status === "playing" && racer.filled === null) return percent(racer.progress ?? 0);
  if (racer.status === "playing") return t("toGo", { n: toGo(racer) });
  if (racer.status === "resigned") return t("gaveUp");
  return t("placeN", { n: racer.place });
}

/** Which cells each began with. In the final that is known only for boards seen before their first move. */
function useGivens({ racers, first_round, layout }: ColorView): string[] {
  const first = useRef(
    racers.map(({ filled, given }) => (filled && countFilled(filled) === given ? filled : "")),
  );
  return first_round ? first.current : racers.map(() => layout);
}

/** Your own seat and, of a large field, those who are furthest. */
export function RivalSeats({ table }: Props) {
  const { racers } = table.state;
  const givens = useGivens(table.state);
  if (racers.length === 1) return null;
  const lead = (seat: number) => {
    const racer = racers[seat];
    if (seat === table.seat || !racer) return -1000;
    return racer.status === "resigned" ? 100 : racer.place ? racer.place - 100 : toGo(racer);
  };
  const shown = table.view.sees_all
    ? range(racers.length)
        .sort((a, b) => lead(a) - lead(b))
        .slice(0, SEATS_IN_A_ROW)
    : [table.seat, ...leaders(table)];
  return racers.map(
    (racer, seat) =>
      shown.includes(seat) && (
        <Seat
          key={seat}
          table={table}
          seat={seat}
          picture={
            racer.filled && (
              <MiniBoard name={table.nameOf(seat)} board={racer.filled} givens={givens[seat] ?? ""} />
            )
          }
        >
          {standing(racer)}
        </Seat>
      ),
  );
}

export const Field = ({ table }: Props) =>
  table.view.sees_all ? <AllBoards table={table} /> : <Leaders table={table} />;

/** Everyone's progress, as large as the room allows. */
function AllBoards({ table }: Props) {
  const { racers } = table.state;
  const givens = useGivens(table.state);
  const [frame, size] = useSize();
  const tileWidth = (columns: number) =>
    Math.min(
      (size?.width ?? 0) / columns,
      ((size?.height ?? 0) / Math.ceil(racers.length / columns)) * TILE_SHAPE,
    );
  const columns = range(racers.length, 1).reduce((best, tried) =>
    tileWidth(tried) > tileWidth(best) ? tried : best,
  );
  return (
    <div ref={frame} class="field-frame">
      <ul
        class={classes("plain field-of-racers", racers.length > 9 && "crowd")}
        style={{ "--columns": columns, "--room": `${tileWidth(columns)}px` }}
      >
        {!!size?.width &&
          racers.map((racer, seat) => (
            <li key={seat} class={racer.status} title={presence(table, seat)}>
              <MiniBoard name={table.nameOf(seat)} board={racer.filled ?? ""} givens={givens[seat] ?? ""} />
              <span class="seat-name">
                <Avatar table={table} seat={seat} />
                <bdi class="name">{table.names[seat]}</bdi>
              </span>
              <small>
                {standing(racer)}
                {racer.status === "solved" && racer.ms !== null && ` · ${duration(racer.ms)}`}
              </small>
            </li>
          ))}
      </ul>
    </div>
  );
}

/** Lets the host stop waiting for everyone who is not done, or not ready. */
export function CloseRoundButton({ table }: Props) {
  const { view, state } = table;
  if (!table.mayHost || !view.to_move.length || table.myTurn) return null;
  const between = state.phase === "between";
  const onlyBots = !between && view.to_move.every((seat) => view.players[seat]?.bot);
  const close = async () => {
    if (!between && !onlyBots && !(await confirmed(t("closeRoundSure"), t("closeRound")))) return;
    // The newest view each time: someone may finish meanwhile, and that may start the next round.
    for (const seat of view.to_move) {
      const now = table.connection.view.peek();
      const stillWaiting = now?.to_move.includes(seat) && now.period === view.period;
      if (stillWaiting) await table.asHost.timeOut(seat, view.version);
    }
  };
  return (
    <Button
      kind={onlyBots ? "primary" : undefined}
      icon={between || onlyBots ? "play" : "flag"}
      onClick={close}
    >
      {t(between ? "startFinal" : onlyBots ? "skipBots" : "closeRound")}
    </Button>
  );
}
