import type { TrioView } from "../../api/types";
import { number } from "../../lib/format";
import { StandingsTable } from "../../table/ending/StandingsTable";
import type { Table } from "../../table/table";
import { common } from "../../texts/texts";
import { OpenRack } from "./Rack";
import { Tabletop } from "./tabletop/Tabletop";
import { t } from "./texts";

export function Standings({ table }: { table: Table<TrioView> }) {
  const { pad, penalties } = table.state;
  const { scores, winners } = table.view;
  return (
    <StandingsTable
      names={table.names}
      winners={winners}
      rank={(seat) => -(scores[seat] ?? 0)}
      columns={[
        [t("pad"), (seat) => pad[seat]],
        [t("leftOver"), (seat) => number(-(penalties?.[seat] ?? 0) || 0)],
        [common("score"), (seat) => number(scores[seat] ?? 0)],
      ]}
    />
  );
}

export function Ending({ table }: { table: Table<TrioView> }) {
  const { cards, band, racks } = table.state;
  return (
    <div class="stack">
      <div class="tabletop-frame">
        <Tabletop untouched cards={cards} band={band} />
      </div>
      {racks?.some((rack) => rack.length) && (
        <section class="panel stack tight" aria-label={t("leftOver")}>
          {racks.map(
            (rack, seat) =>
              rack.length > 0 && <OpenRack key={seat} name={table.names[seat] ?? ""} cards={rack} />,
          )}
        </section>
      )}
    </div>
  );
}
