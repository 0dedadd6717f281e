/** "Try again" in a review: a table that starts in mid-game, and takes only a good move as its first. */
import { createTable, tableApi } from "../api/tables";
import type { GameRecord, Moment, Review } from "../api/types";
import { go } from "../lib/router";
import { language } from "../lib/settings";
import { play } from "../lib/sound";
import { notify } from "../ui/notices";
import type { GameFacts } from "./gameFacts";
import { rivalIn, rivalName } from "./rivals";
import { forgetTable, savedTable, saveTable } from "./saved";
import { takeSeat } from "./seating";
import type { Table } from "./table";
import { t } from "./texts";

/** Sits down in the mover's place just before this moment, with bots in the other seats. */
export async function playFrom(
  game: GameFacts,
  record: GameRecord,
  review: Review,
  { number, seat, good, why }: Moment,
  mustFind: boolean,
): Promise<void> {
  const options = { ...record.options, ...game.withoutClock };
  const { id, host_token: hostToken } = await createTable(game.id, options);
  const host = tableApi(id, hostToken);
  saveTable(id, { game: game.id, hostToken, challenge: { good: mustFind ? good : [], why } });
  try {
    for (const [other, name] of review.players.entries()) {
      const level = review.bots[other] ?? rivalIn(game.id);
      await (other === seat ? takeSeat(id, name) : host.addBot(level, rivalName(level)));
    }
    await host.startFrom({ ...record, moves: record.moves.slice(0, number - 1) });
  } catch (error) {
    forgetTable(id);
    throw error;
  }
  go(`t/${id}`);
}

export const isSearching = (id: string): boolean => !!savedTable(id)?.challenge?.good.length;

export function stopSearching(id: string): void {
  const challenge = savedTable(id)?.challenge;
  if (challenge) saveTable(id, { challenge: { ...challenge, good: [] } });
}

/** The table, holding back every move until a good one is found. */
export function challenging<State>(table: Table<State>): Table<State> {
  const { good = [], why } = savedTable(table.id)?.challenge ?? {};
  if (!good.length || !why) return table;
  const move = (tried: string) => {
    if (!good.includes(tried)) {
      play("wrong");
      return notify(t("notTheBest"), true);
    }
    notify(`${t("wellFound")} ${why[language.value]}`);
    stopSearching(table.id);
    table.move(tried);
  };
  return { ...table, move };
}
