import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { playRival } from "../create";
import { savedTable } from "../saved";
import { isTogether, type Table } from "../table";
import { t } from "../texts";
import { levelNumber, nextLevel, rivalName, setRival } from "./rivals";

/** After a whole game of one person against one bot: the level of that bot, and of the one to play next. */
export function rivalsAfter({ id, view, seat }: Table): { played: number; next: number } | undefined {
  const bot = seat !== null && view.players.length === 2 && view.players[1 - seat]?.bot;
  if (!bot || !view.winners.length || isTogether(view) || savedTable(id)?.challenge) return undefined;
  const played = levelNumber(bot);
  return { played, next: nextLevel(played, view.winners.includes(seat), view.winners.length > 1) };
}

/** `fresh` says that the game has just ended: looking at an old result changes nobody's level. */
export function NextRival({ table, fresh }: { table: Table; fresh: boolean }) {
  const { played, next } = rivalsAfter(table) ?? {};
  useEffect(() => void (fresh && next && setRival(table.game.id, next)), []);
  if (!played || !next || next === played) return null;
  return (
    <Button kind="primary" class="large" onClick={() => playRival(table.game, next)}>
      <Face level={next} />
      {t(next > played ? "strongerRival" : "weakerRival", { name: rivalName(next) })}
    </Button>
  );
}
