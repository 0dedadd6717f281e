/** A group's table opens with the group's keys. A member trades theirs for a token of that table alone. */
import { tableApi } from "../../api/tables";
import { hostOf, type Membership, memberOf, memberships, screenOf } from "../membership";
import { addToken, carryOver, savedTable, saveTable, tableBefore } from "../saved";

/** The server's answer to someone who sits down. */
export type Seated = { seat: number; token?: string };

/** The table's own host token, or its group's. Only the first may go in a link. */
export const hostTokenAt = (id: string): string | undefined =>
  savedTable(id)?.hostToken ?? hostOf(savedTable(id)?.group)?.token;

/** The key of a device without a seat. A big screen never gets a member's key, as that would show their hand. */
export function watchingToken(id: string, bigScreen = false): string | null {
  const group = savedTable(id)?.group;
  const member = bigScreen ? undefined : memberOf(group);
  return hostTokenAt(id) ?? (member ?? screenOf(group))?.token ?? null;
}

export async function seatMember(
  id: string,
  { token, member, group }: Membership,
  beside?: number | null,
): Promise<Seated> {
  const sit = (key: string) => tableApi(id, key).sitDown({ beside });
  // A table's host token stands for the member who made it, and gives the host's own seat.
  const asHost = member === memberOf(group)?.member && savedTable(id)?.hostToken;
  const seated = await (asHost ? sit(asHost).catch(() => sit(token)) : sit(token));
  if ("token" in seated) addToken(id, seated.token);
  return seated;
}

/** Finds out whether one of this browser's groups owns the table, and takes up the member's seat if they have one. */
export async function recogniseTable(id: string, bigScreen = false): Promise<void> {
  if (savedTable(id)?.tokens.length) return;
  for (const group of new Set(memberships.value.map((held) => held.group))) {
    const member = bigScreen ? undefined : memberOf(group);
    const key = member ?? hostOf(group) ?? screenOf(group);
    const view =
      key &&
      (await tableApi(id, key.token)
        .view()
        .catch(() => null));
    if (!view) continue;
    const before = tableBefore(id, view);
    if (before) carryOver(before, id);
    saveTable(id, { game: view.game, group });
    if (member && view.seat !== null && !savedTable(id)?.tokens.length) await seatMember(id, member);
    return;
  }
}
