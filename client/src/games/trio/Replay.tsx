import type { TrioView } from "../../api/types";
import { isolated } from "../../lib/format";
import type { ReplayProps } from "../../table/game";
import { layingIn } from "./geometry";
import { lastLaying, newsOf } from "./news";
import { OpenRack } from "./Rack";
import { Tabletop } from "./Tabletop";
import { cardWords, t } from "./texts";

function moveWords(move: string, where: "playedThere" | "drawnThere"): string {
  const laying = layingIn(move);
  return laying
    ? t(where, { card: cardWords(laying.card) })
    : t(move as "draw" | "pass" | "stop").toLowerCase();
}

export function Replay({ frame, names, moment, steps }: ReplayProps<TrioView>) {
  const state = frame.state;
  const last = state.recent.at(-1);
  const better = moment?.better[0] ?? "";
  return (
    <>
      <div class="tabletop-frame">
        <Tabletop
          cards={state.cards}
          band={state.band}
          room={state.places}
          last={moment ? undefined : lastLaying(state)}
          preview={layingIn(better)}
          crossedOut={layingIn(moment?.move ?? "")?.cell}
        />
      </div>
      {steps}
      <p class="caption" role="status">
        {moment
          ? t("playedAndBetter", {
              played: moveWords(moment.move, "playedThere"),
              better: moveWords(better, "drawnThere"),
            })
          : last && newsOf(last, isolated(names[last.seat] ?? ""))}
      </p>
      <div class="panel stack tight">
        {state.racks?.map((rack, seat) => (
          <OpenRack key={seat} name={names[seat] ?? ""} cards={rack} />
        ))}
      </div>
    </>
  );
}
