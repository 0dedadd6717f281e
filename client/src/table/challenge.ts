/** "Try again" in a review: a table that starts in mid-game, and takes only a good move as its first. */
import type { GameRecord, Moment, Review } from "../api/types";
import { language } from "../lib/settings";
import { play } from "../lib/sound";
import { notify } from "../ui/notices";
import { takeUp } from "./create";
import type { GameFacts } from "./gameFacts";
import { rivalIn } from "./rivals";
import { savedTable, saveTable } from "./saved";
import type { Table } from "./table";
import { t } from "./texts";

/** Sits down in the mover's place just before this moment, with bots in the other seats. */
export function playFrom(
  game: GameFacts,
  record: GameRecord,
  review: Review,
  { number, seat, good, why }: Moment,
  mustFind: boolean,
): Promise<void> {
  const seats = review.players.map((name, other) =>
    other === seat ? name : (review.bots[other] ?? rivalIn(game.id)),
  );
  const before = { ...record, moves: record.moves.slice(0, number - 1) };
  return takeUp(game, before, seats, { challenge: { good: mustFind ? good : [], why } });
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
