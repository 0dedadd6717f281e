import { api } from "../api/http";
import type { Seated, TableCreated } from "../api/types";
import { go } from "../lib/router";
import { ownName } from "../lib/settings";
import { Problem } from "../texts/errors";
import { type BotLevel, common } from "../texts/texts";
import { addToken, forgetTable, type SavedTable, savedTable, saveTable } from "./saved";

export async function takeSeat(id: string, name: string): Promise<void> {
  if (!name.trim()) throw new Problem(common("typeName"));
  const token = savedTable(id)?.hostToken;
  const seat = await api<Seated>("POST", `tables/${id}/seats`, { token, body: { name: name.trim() } });
  addToken(id, seat.token);
}

interface Plan extends Pick<SavedTable, "options" | "occasion"> {
  /** Start at once, alone or against a bot. Without it the table opens in its lobby. */
  against?: BotLevel | "nobody";
}

export async function openTable(game: string, { options = {}, against, occasion }: Plan): Promise<void> {
  const { id, host_token: token } = await api<TableCreated>("POST", "tables", { body: { game, options } });
  saveTable(id, { game, hostToken: token, options, occasion });
  try {
    const name = ownName.value.trim() || (against && common("player"));
    if (name) await takeSeat(id, name);
    if (against && against !== "nobody")
      await api("POST", `tables/${id}/seats`, { token, body: { bot: against } });
    if (against) await api("POST", `tables/${id}/start`, { token });
  } catch (error) {
    forgetTable(id);
    throw error;
  }
  go(`t/${id}`);
}
