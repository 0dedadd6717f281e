/** What the host chose in a game's lobby is how their next table of that game opens. */
import { mayHaveHappened } from "../../api/errors";
import type { Options } from "../../api/types";
import { setting } from "../../store/own";

/** These name a puzzle or a seat, and so are for one table only. */
const FOR_ONCE = ["layout", "card", "final_card", "first", "helped"];

export const rememberedOptions = (game: string) => setting("options", {}, game);
export const rememberedNoHurry = (game: string) => setting("no-hurry", false, game);

export function rememberOptions(game: string, changes: Options): void {
  const lasting = Object.entries(changes).filter(([name]) => !FOR_ONCE.includes(name));
  const remembered = rememberedOptions(game);
  if (lasting.length) remembered.value = { ...remembered.value, ...Object.fromEntries(lasting) };
}

/** Opens a table with `options` on top of those remembered or, if the server refuses that mix, with `options` alone. */
export function withRemembered<T>(
  game: string,
  options: Options,
  open: (options: Options) => Promise<T>,
): Promise<T> {
  const remembered = rememberedOptions(game).value;
  return open({ ...remembered, ...options }).catch((error) =>
    mayHaveHappened(error) || !Object.keys(remembered).length ? Promise.reject(error) : open(options),
  );
}
