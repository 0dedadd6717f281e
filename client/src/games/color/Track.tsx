/** The race on the television. Where results are a child's own, all but the leading three run as one pack. */
import type { ColorView } from "../../api/types";
import { byName, classes, duration, percent, range } from "../../lib/format";
import { useChange } from "../../lib/hooks";
import { play } from "../../lib/sound";
import { Avatar } from "../../table/playing/Players";
import { PODIUM, type Table } from "../../table/table";
import { Icon } from "../../ui/Icon";
import { leaders } from "./Leaders";
import { shownPlace } from "./places";
import { standing } from "./Racers";
import { t } from "./texts";

type Props = { table: Table<ColorView> };

const Runner = ({ table, seat }: Props & { seat: number }) => (
  <span class="runner" data-racer={seat} role="img" aria-label={table.names[seat]}>
    <Avatar table={table} seat={seat} />
  </span>
);

function Lane({ table, seat, lane, leads }: Props & { seat: number; lane: number; leads: boolean }) {
  const racer = table.state.racers[seat];
  if (!racer) return null;
  const place = shownPlace(table, racer);
  const progress = racer.progress ?? 0;
  return (
    <li class={classes(racer.status, `lane-${seat % 4}`)} style={{ "--lane": lane, "--progress": progress }}>
      <span class="lane-name">
        <bdi class="name">{table.names[seat]}</bdi>
        <small>{place ? duration(racer.ms ?? 0) : standing(racer)}</small>
      </span>
      <span class="stretch">
        <span class="wake" />
        <span class="running">
          <span key={progress} class="stride">
            <Runner table={table} seat={seat} />
          </span>
          {place ? <b class="medal">{place}</b> : leads && <Icon name="crown" />}
        </span>
      </span>
    </li>
  );
}

/** The one who is further than all others, if anyone is. */
function frontRunner({ state: { racers } }: Props["table"]): number | undefined {
  const running = racers.map(({ status, progress }) => (status === "resigned" ? 0 : (progress ?? 0)));
  const furthest = Math.max(...running);
  const seat = running.indexOf(furthest);
  return furthest > 0 && seat === running.lastIndexOf(furthest) ? seat : undefined;
}

function Pack({ table, ahead }: Props & { ahead: number[] }) {
  const { racers, all_progress } = table.state;
  const seats = byName(range(racers.length), table.nameOf).filter((seat) => !ahead.includes(seat));
  // It keeps behind the leaders, and among a few it stays at the start, as its place would tell on someone.
  const progress = Math.min(all_progress ?? 0, ...ahead.map((seat) => racers[seat]?.progress ?? 0));
  return (
    <div class="pack-lane" style={{ "--progress": progress }}>
      <span class="stretch">
        <span class="running">
          <span class="pack" style={{ "--across": Math.ceil(Math.sqrt(seats.length * 1.3)) }}>
            {seats.map((seat) => (
              <Runner key={seat} table={table} seat={seat} />
            ))}
          </span>
        </span>
      </span>
    </div>
  );
}

export function Track({ table }: Props) {
  const { racers, all_progress } = table.state;
  const isOpen = table.view.sees_all;
  const apart = isOpen ? range(racers.length) : leaders(table);
  const first = frontRunner(table);
  useChange(first, () => first !== undefined && play("place"));
  const lanes = isOpen ? racers.length : Math.min(PODIUM, racers.length);
  const hasPack = racers.length > lanes;
  return (
    <section
      class={classes("track", hasPack && "with-pack")}
      style={{ "--lanes": lanes }}
      aria-label={t("race")}
    >
      <div class="road">
        {/* In the order of their seats, so that an overtaking is a move and not a redrawing. */}
        <ul class="plain track-lanes">
          {[...apart]
            .sort((a, b) => a - b)
            .map((seat) => (
              <Lane key={seat} table={table} seat={seat} lane={apart.indexOf(seat)} leads={seat === first} />
            ))}
        </ul>
        {hasPack && <Pack table={table} ahead={apart} />}
      </div>
      {all_progress !== null && (
        <label class="all-progress">
          {t("allProgress", { share: percent(all_progress) })}
          <progress value={all_progress} />
        </label>
      )}
    </section>
  );
}
