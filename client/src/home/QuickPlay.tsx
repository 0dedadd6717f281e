import { useLoaded } from "../lib/hooks";
import { url } from "../lib/router";
import { openTable } from "../table/create";
import type { Game } from "../table/game";
import { rivalIn } from "../table/rivals";
import { Pending } from "../ui/Page";

/** `?play=trio`: straight to a new game against a bot. */
export function QuickPlay({ game }: { game: Game }) {
  const { error } = useLoaded(game.id, async () => {
    game.Play.preload();
    // Going back from the game then leads home, and not to yet another game.
    history.replaceState(null, "", url(""));
    await openTable(game.id, { options: game.quickGame, against: rivalIn(game.id) });
  });
  return <Pending error={error} retry={() => location.replace(`?play=${game.id}`)} />;
}
