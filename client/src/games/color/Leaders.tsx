/** A race whose results are each player's own: the leading three, your own lane, and the others in no order. */

import type { ColorView } from "../../api/types";
import { classes, duration, percent, range } from "../../lib/format";
import { Avatar } from "../../table/playing/Players";
import { PODIUM, type Table } from "../../table/table";
import { Named } from "../../ui/Figure";
import { shownPlace } from "./places";
import { t } from "./texts";

type Props = { table: Table<ColorView> };

/** The seats whose progress everyone may see, the furthest first. The server has hidden all others. */
export function leaders({ state: { racers }, seat: own }: Table<ColorView>): number[] {
  const lead = (seat: number) => {
    const { place, progress, status } = racers[seat] ?? {};
    return status === "solved" ? (place ?? 0) - 100 : -(progress ?? 0);
  };
  const rivals = range(racers.length).filter((seat) => seat !== own && racers[seat]?.progress !== null);
  const racer = racers[own ?? -1];
  const ownLeads =
    own !== null && racer?.status !== "resigned" && !!racer?.progress && rivals.length < PODIUM;
  return [...rivals, ...(ownLeads ? [own] : [])].sort((a, b) => lead(a) - lead(b));
}

function Lane({ table, seat }: Props & { seat: number }) {
  const racer = table.state.racers[seat];
  if (!racer) return null;
  const place = shownPlace(table, racer);
  return (
    <li class={classes(table.isYou(seat) && "own", !!place && "solved")}>
      {place ? <b class="medal">{place}</b> : <Avatar table={table} seat={seat} />}
      {place ? <Named name={table.names[seat] ?? ""} /> : <bdi class="name">{table.names[seat]}</bdi>}
      <small>{racer.status === "solved" ? duration(racer.ms ?? 0) : percent(racer.progress ?? 0)}</small>
      <progress value={racer.progress ?? 0} aria-label={table.names[seat]} />
    </li>
  );
}

export function Leaders({ table }: Props) {
  const own = table.seat;
  const ahead = leaders(table);
  return (
    <section class="panel stack tight leaders" aria-label={t("inTheLead")}>
      <h2>{t(ahead.length ? "inTheLead" : "nobodyLeads")}</h2>
      <ol class="plain lanes">
        {ahead.map((seat) => (
          <Lane key={seat} table={table} seat={seat} />
        ))}
      </ol>
      {own !== null && !ahead.includes(own) && (
        <ul class="plain lanes apart">
          <Lane table={table} seat={own} />
        </ul>
      )}
    </section>
  );
}
