import type { TrioView } from "../../api/types";
import { isolated } from "../../lib/format";
import { Compared, type Side } from "../../table/ending/Compared";
import type { ReplayProps } from "../../table/game";
import { common } from "../../texts/texts";
import { layingIn } from "./geometry";
import { lastLaying, newsOf } from "./news";
import { OpenRack } from "./Rack";
import { Closeup } from "./tabletop/Closeup";
import { Tabletop } from "./tabletop/Tabletop";
import { cardWords, t } from "./texts";

function moveWords({ move, line: [first] }: Side): string {
  const laying = layingIn(move);
  if (!laying) return t(move as "draw" | "pass" | "stop").toLowerCase();
  return cardWords(laying.card) + (first ? ` (${common("points", { n: first.points })})` : "");
}

export function Replay({ frame, names, moment, steps }: ReplayProps<TrioView>) {
  const { cards, band, places, recent, racks } = frame.state;
  const last = recent.at(-1);
  return (
    <>
      {moment ? (
        <Compared
          moment={moment}
          draw={(side) => [
            <Closeup key={side.move} cards={cards} held={layingIn(side.move)} />,
            moveWords(side),
          ]}
        />
      ) : (
        <div class="tabletop-frame">
          <Tabletop cards={cards} band={band} room={places} last={lastLaying(frame.state)} />
        </div>
      )}
      {steps(last && newsOf(last, isolated(names[last.seat] ?? "")))}
      <div class="panel stack tight">
        {racks?.map((rack, seat) => (
          <OpenRack key={seat} name={names[seat] ?? ""} cards={rack} />
        ))}
      </div>
    </>
  );
}
