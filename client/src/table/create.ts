/** The ways to a new table. Each ends on its page, or leaves nothing behind in this browser. */
import { createTable, type TableApi, tableApi } from "../api/tables";
import type { GameRecord, Options } from "../api/types";
import { go } from "../lib/router";
import { me } from "../store/people";
import { common } from "../texts/texts";
import type { GameFacts } from "./gameFacts";
import { rememberedNoHurry, rememberedOptions, withRemembered } from "./lobby/remembered";
import { takePlainSeat, takeSeat } from "./lobby/seating";
import { type Membership, playersKey, playsInGroup } from "./membership";
import { rivalIn, rivalName } from "./rivals/rivals";
import { forgetTable, type SavedTable, saveTable } from "./saved";

/** Against the bots up to this level a game is gentle. */
const GENTLE_UP_TO = 2;

async function setTable(
  game: string,
  notes: Partial<SavedTable> & { options: Options },
  prepare: (id: string, host: TableApi) => Promise<unknown>,
  key?: Membership,
): Promise<void> {
  const { id, host_token: hostToken } = await createTable(game, notes.options, key);
  saveTable(id, { game, hostToken, group: key?.group, ...notes });
  try {
    await prepare(id, tableApi(id, hostToken));
  } catch (error) {
    forgetTable(id);
    throw error;
  }
  go(`t/${id}`);
}

interface Plan extends Pick<SavedTable, "options"> {
  /** Start at once, alone or against the bot of this level. Without it the table opens in its lobby. */
  against?: number | "nobody";
}

/** A host who is no member has a group's table only for others to play at. */
const groupKey = (against?: Plan["against"]): Membership | undefined => {
  const key = playsInGroup.value ? playersKey() : undefined;
  return key?.member || !against ? key : undefined;
};

export function openTable(game: string, { options = {}, against }: Plan): Promise<void> {
  const key = groupKey(against);
  const prepare = async (id: string, host: TableApi) => {
    const name = me.value.name || (against && common("player"));
    if (key ? key.member : name) await takeSeat(id, name || "");
    if (against && against !== "nobody") await host.addBot(against, rivalName(against));
    if (against) await host.start();
    else if (rememberedNoHurry(game).value) await host.setNoHurry(true);
  };
  const open = (all: Options) => setTable(game, { options: all }, prepare, key);
  return against ? open(options) : withRemembered(game, options, open);
}

export function playRival(game: GameFacts, level = rivalIn(game.id)): Promise<void> {
  const size = game.hasSizes && rememberedOptions(game.id).value.size;
  // The easiest 4×4 has four gaps, which is no game for two.
  const sized = size === 4 ? { size, level: 3 } : size ? { size } : {};
  const options = { ...(level > GENTLE_UP_TO ? game.quickGame : game.gentle), ...sized };
  return openTable(game.id, { options, against: level });
}

/** Starts where a record ends, with no clock. A seat is this player's name, or a bot. */
export const takeUp = (
  game: GameFacts,
  record: GameRecord,
  seats: (string | { level: number; name: string })[],
  notes: Pick<SavedTable, "challenge" | "guided">,
): Promise<void> =>
  setTable(game.id, { options: { ...record.options, ...game.withoutClock }, ...notes }, async (id, host) => {
    for (const seat of seats)
      await (typeof seat === "string" ? takePlainSeat(id, seat) : host.addBot(seat.level, seat.name));
    await host.startFrom(record);
  });
