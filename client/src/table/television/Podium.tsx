import { byName, range } from "../../lib/format";
import { common } from "../../texts/texts";
import { Figure } from "../../ui/Figure";
import type { Game } from "../game";
import { PODIUM, type Table } from "../table";
import { t } from "../texts";
import { Roll } from "./Roll";

/** The first three on their steps. All others follow by name, so that nobody is seen to come last. */
export function Podium({ table, game }: { table: Table<never>; game: Game }) {
  const { ranking, scores } = table.view;
  const outcomeOf = (seat: number) =>
    game.outcomeOf ? game.outcomeOf(table.state, seat) : common("points", { n: scores[seat] });
  const placeOf = (seat: number) => ranking[seat] ?? Infinity;
  const seats = range(table.names.length);
  const first = seats
    .filter((seat) => placeOf(seat) <= PODIUM && outcomeOf(seat))
    .sort((a, b) => placeOf(a) - placeOf(b));
  const others = byName(seats, table.nameOf).filter((seat) => !first.includes(seat));
  const heading = t(first.length ? "alsoPlayed" : "whoPlayed");
  return (
    <>
      {first.length > 0 && (
        <ol class="plain podium">
          {first.map((seat) => (
            <li key={seat} class={`place-${placeOf(seat)}`}>
              <Figure name={table.names[seat] ?? ""} />
              <bdi class="name">{table.names[seat]}</bdi>
              <span class="step">
                <b>{placeOf(seat)}</b>
                {outcomeOf(seat)}
              </span>
            </li>
          ))}
        </ol>
      )}
      {others.length > 0 && (
        <section class="panel" aria-label={heading}>
          <p class="help centred">{heading}</p>
          <Roll
            table={table}
            seats={others}
            columns={7}
            noteOf={table.view.sees_all ? outcomeOf : undefined}
          />
        </section>
      )}
    </>
  );
}
