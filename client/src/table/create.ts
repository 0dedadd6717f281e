import { createTable, tableApi } from "../api/tables";
import { go } from "../lib/router";
import { ownName } from "../lib/settings";
import { common } from "../texts/texts";
import { rivalName } from "./rivals";
import { forgetTable, type SavedTable, saveTable } from "./saved";
import { takeSeat } from "./seating";

interface Plan extends Pick<SavedTable, "options"> {
  /** Start at once, alone or against the bot of this level. Without it the table opens in its lobby. */
  against?: number | "nobody";
}

export async function openTable(game: string, { options = {}, against }: Plan): Promise<void> {
  const { id, host_token: token } = await createTable(game, options);
  saveTable(id, { game, hostToken: token, options });
  try {
    const name = ownName.value.trim() || (against && common("player"));
    if (name) await takeSeat(id, name);
    if (against && against !== "nobody") await tableApi(id, token).addBot(against, rivalName(against));
    if (against) await tableApi(id, token).start();
  } catch (error) {
    forgetTable(id);
    throw error;
  }
  go(`t/${id}`);
}
