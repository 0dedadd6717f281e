/** A tablet that lies flat: the board in the middle, and each player's things along their own edge. */
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { HasKeys, useSize } from "../../lib/hooks";
import { useEveryTap } from "../../lib/touch";
import { Bar } from "../../ui/Page";
import type { Game } from "../game";
import { TableTools } from "../playing/Menu";
import { OnlySeat, Stage, usePlayScreen } from "../playing/PlayLayout";
import { marksOf, type Table } from "../table";

type Parts = { stage?: ComponentChildren; seats?: ComponentChildren };

const SIDES = ["bottom", "left", "top", "right"] as const;

/** Clockwise, as the turns go. The short sides are taken first, which leaves the board most room. */
function sidesFor(players: number, wide: boolean) {
  const best = wide ? ["left", "right", "bottom", "top"] : ["bottom", "top", "left", "right"];
  return SIDES.filter((side) => best.indexOf(side) < players);
}

/** A component of its own, so that new parts do not draw the edges that made them again. */
const Part = ({ of, name }: { of: Signal<Parts>; name: keyof Parts }) => <>{of.value[name]}</>;

export function Flat({ table, game }: { table: Table<never>; game: Game }) {
  usePlayScreen(table);
  useEveryTap();
  const [frame, size] = useSize();
  const parts = useSignal<Parts>({});
  const sides = sidesFor(table.names.length, !size || size.width > size.height);
  const facing = (seat = 0) => `${SIDES.indexOf(sides[seat] ?? "bottom") * 90}deg`;

  const show = (shown: Parts) => {
    parts.value = shown;
  };

  function edgeOf(seat: number): Table<never> | undefined {
    const own = table.seat === null ? table : table.seenFrom(seat);
    const edge = {
      speaks: seat === Math.min(...table.ownSeats, table.seat ?? 0),
      show: seat === (table.seat ?? 0) ? show : undefined,
    };
    return own && { ...own, edge, isYou: (other) => other === seat };
  }

  return (
    <div
      ref={frame}
      class={`flat flat-${game.id} ${sides.map((side) => `with-${side}`).join(" ")}`}
      {...marksOf(table)}
    >
      <Bar title={game.name} tools={<TableTools table={table} />} />
      <main>
        <div class="middle" style={{ "--facing": facing(table.view.to_move[0]) }}>
          <Stage table={table}>
            <Part of={parts} name="stage" />
          </Stage>
        </div>
        {sides.map((side, seat) => {
          const own = edgeOf(seat);
          return (
            <section
              key={seat}
              class={`edge ${side}`}
              style={{ "--facing": facing(seat) }}
              aria-label={table.names[seat]}
            >
              <OnlySeat value={seat}>
                <ul class="plain seats">
                  <Part of={parts} name="seats" />
                </ul>
              </OnlySeat>
              <HasKeys value={seat === table.seat}>{own && <game.Play table={own} />}</HasKeys>
            </section>
          );
        })}
      </main>
    </div>
  );
}
