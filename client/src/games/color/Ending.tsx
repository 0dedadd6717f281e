import { useState } from "preact/hooks";
import type { ColorRacer, ColorView } from "../../api/types";
import { duration } from "../../lib/format";
import { BoardPicture } from "../../sudoku/Board";
import { hostOf } from "../../table/membership";
import { StandingsTable } from "../../table/StandingsTable";
import type { Table } from "../../table/table";
import { common } from "../../texts/texts";
import { Select } from "../../ui/fields";
import { t } from "./texts";
import { ranOutOfTime } from "./timeLimit";
import { useOwnTime } from "./useOwnTime";

const timeOf = (racer?: ColorRacer): string => (racer?.status === "solved" ? duration(racer.ms ?? 0) : "–");

export function Standings({ table }: { table: Table<ColorView> }) {
  const { racers, first_round } = table.state;
  const alone = racers.length === 1;
  useOwnTime(table);
  const placeOf = (seat: number) => (racers[seat]?.status === "solved" ? racers[seat].place : null);
  const timeUp = racers.some(({ status, ms }) => status === "resigned" && ranOutOfTime(table.view, ms));
  return (
    <>
      {timeUp && <p class="centred">{t("timeUp")}</p>}
      <StandingsTable
        names={table.names}
        winners={table.view.winners}
        onlyOwn={table.view.hosted && !hostOf(table.view.group) ? table.ownSeats : undefined}
        rank={(seat) => placeOf(seat) ?? racers.length + 1}
        columns={[
          racers.some(({ hints }) => hints > 0) && [common("hints"), (seat) => racers[seat]?.hints],
          !!first_round && [t("piecesGiven"), (seat) => racers[seat]?.given],
          [common("time"), (seat) => timeOf(racers[seat])],
          !alone && [t("place"), (seat) => placeOf(seat) ?? "–"],
        ]}
      />
    </>
  );
}

export function Ending({ table }: { table: Table<ColorView> }) {
  const { racers } = table.state;
  const [seat, setSeat] = useState(table.view.winners[0] ?? table.seat ?? 0);
  const { board, layout } = racers[seat] ?? {};
  if (!board || !layout) return null;
  return (
    <div class="stack large-picture">
      <BoardPicture label={t("boardOf", { name: table.nameOf(seat) })} board={board} givens={layout} />
      {racers.length > 1 && (
        <Select
          label={t("whoseBoard")}
          value={seat}
          options={table.names.map((name, other) => [other, name])}
          onChange={setSeat}
        />
      )}
    </div>
  );
}
