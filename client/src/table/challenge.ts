/** "Try again" in a review: a table that starts in mid-game, and takes only a good move as its first. */
import type { GameRecord, Moment, Review } from "../api/types";
import { play } from "../lib/sound";
import { me } from "../store/people";
import { inOwnWords } from "../texts/catalogue";
import { common } from "../texts/texts";
import { notify } from "../ui/notices";
import { takeUp } from "./create";
import type { GameFacts } from "./gameFacts";
import { rivalIn } from "./rivals/rivals";
import { savedTable, saveTable } from "./saved";
import type { Table } from "./table";
import { t } from "./texts";

/** A person who takes a bot's place does not take its name. */
function nameAt(seat: number, { players, bots }: Review): string {
  if (!bots[seat]) return players[seat] ?? "";
  const own = me.value.name;
  return own && !players.includes(own) ? own : common("player");
}

/** Sits down in the mover's place just before this moment. Bots play the others, under the names that they had. */
export function playFrom(
  game: GameFacts,
  record: GameRecord,
  review: Review,
  { number, seat, good, reasons }: Moment,
  mustFind: boolean,
): Promise<void> {
  const seats = review.players.map((name, other) =>
    other === seat ? nameAt(seat, review) : { name, level: review.bots[other] ?? rivalIn(game.id) },
  );
  const before = { ...record, moves: record.moves.slice(0, number - 1) };
  return takeUp(game, before, seats, { challenge: { good: mustFind ? good : [], reasons } });
}

export const isSearching = (id: string): boolean => !!savedTable(id)?.challenge?.good.length;

export function stopSearching(id: string): void {
  const challenge = savedTable(id)?.challenge;
  if (challenge) saveTable(id, { challenge: { ...challenge, good: [] } });
}

/** The table, holding back every move until a good one is found. */
export function challenging<State>(table: Table<State>): Table<State> {
  const { good = [], reasons = [] } = savedTable(table.id)?.challenge ?? {};
  if (!good.length) return table;
  const move = (tried: string) => {
    if (!good.includes(tried)) {
      play("wrong");
      return notify(t("notTheBest"), true);
    }
    // Two lines of play say nothing without their pictures.
    const reason = reasons.find(({ moves, lines }) => moves.includes(tried) && !lines.length);
    notify(reason ? `${t("wellFound")} ${inOwnWords(reason.text)}` : t("wellFound"));
    stopSearching(table.id);
    table.move(tried);
  };
  return { ...table, move };
}
