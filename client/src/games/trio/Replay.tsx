import type { TrioView } from "../../api/types";
import { isolated } from "../../lib/format";
import { Compared } from "../../table/Compared";
import type { ReplayProps } from "../../table/game";
import { Closeup } from "./Closeup";
import { layingIn } from "./geometry";
import { lastLaying, newsOf } from "./news";
import { OpenRack } from "./Rack";
import { Tabletop } from "./Tabletop";
import { cardWords, t } from "./texts";

function moveWords(move: string): string {
  const laying = layingIn(move);
  return laying ? cardWords(laying.card) : t(move as "draw" | "pass" | "stop").toLowerCase();
}

export function Replay({ frame, names, moment, steps }: ReplayProps<TrioView>) {
  const { cards, band, places, recent, racks } = frame.state;
  const last = recent.at(-1);
  return (
    <>
      {moment ? (
        <Compared
          moment={moment}
          draw={(move) => [<Closeup key={move} cards={cards} held={layingIn(move)} />, moveWords(move)]}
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
