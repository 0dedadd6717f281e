/** A member's things follow them to every device. A sync sends what the group lacks, and fetches what is new there. */

import { isRefusal } from "../../api/errors";
import { groupApi, type Solo } from "../../api/groups";
import { type Entry, fits } from "../../store/shapes";
import { shelfOf } from "../../store/shelf";
import { type Membership, memberships } from "../../table/membership";
import { change } from "./keys";

/** Seats hold keys, and so are not among these. */
const SYNCED = ["times", "learning", "tasks", "puzzles", "rivals", "settings"] as const;
const SENT_AT_ONCE = 100;

type Synced = (typeof SYNCED)[number];
type Parcel = { kind: Synced; entry: Entry<Synced> };

/** Versions that the server would not take. They are offered again when the page is next opened. */
const refused = new WeakSet<Entry>();

/** A class gets only what its teacher needs. */
function mayGo(key: Membership, { kind, entry }: Parcel): boolean {
  if (key.kind === "family") return true;
  return kind === "puzzles" ? "task" in entry && !!entry.task : kind !== "rivals" && kind !== "settings";
}

/** It is short because every item that is sent stores it. */
const markOf = ({ member }: Membership): string => member?.slice(0, 8) ?? "";

export const unsent = (key: Membership): Parcel[] =>
  SYNCED.flatMap((kind) =>
    shelfOf(key.person, kind)
      .unsent(markOf(key))
      .map((entry) => ({ kind, entry })),
  ).filter((parcel) => mayGo(key, parcel) && !refused.has(parcel.entry));

const entriesOf = (parcels: Parcel[], wanted: Synced) =>
  parcels.flatMap(({ kind, entry }) => (kind === wanted ? [entry] : []));

/** A board's moves to undo are many, and of little use on another device. */
const light = (entry: Entry<Synced>) => ({ ...entry, undo: undefined, redo: undefined });

/** In parts, so that an item which the server refuses holds up no other. */
async function send(parcels: Parcel[], post: (part: Solo) => Promise<unknown>): Promise<void> {
  const parts = [];
  for (let first = 0; first < parcels.length; first += SENT_AT_ONCE)
    parts.push(parcels.slice(first, first + SENT_AT_ONCE));
  for (const part of parts) {
    try {
      await post(
        Object.fromEntries(SYNCED.map((kind) => [kind, entriesOf(part, kind).map(light)])) as unknown as Solo,
      );
    } catch (error) {
      const isFull = isRefusal(error, "solo_full");
      if (!isFull && !isRefusal(error, "bad_request")) throw error;
      if (part.length > 1 && !isFull)
        parts.push(part.slice(0, part.length >> 1), part.slice(part.length >> 1));
      else for (const { entry } of part) refused.add(entry);
    }
  }
}

export async function sync(token: string): Promise<void> {
  const keyNow = () => memberships.value.find((held) => held.token === token);
  const key = keyNow();
  if (!key?.member) return;
  const { member, person } = key;
  const [api, mark, parcels] = [groupApi(key.group, token), markOf(key), unsent(key)];
  await send(parcels, (part) => api.mergeSolo(member, part));
  const there = await api.solo(member, key.revision ?? 0);
  if (keyNow()?.person !== person) return;

  let sentCount = 0;
  for (const kind of SYNCED) {
    const shelf = shelfOf(person, kind);
    const sent = entriesOf(parcels, kind).filter((entry) => !refused.has(entry));
    const offered = (there[kind] as unknown[]).filter((entry) => fits(kind, entry));
    // The server dates anew what came from a wrong clock. Unless it has changed since, it takes that date here too.
    const [justSent, dateHere] = [new Set(sent), new Map<string, number>()];
    for (const entry of shelf.entries()) if (justSent.has(entry)) dateHere.set(entry.id, entry.at);
    for (const entry of offered) if (entry.at < (dateHere.get(entry.id) ?? 0)) shelf.replace(entry);
    shelf.merge(offered);
    shelf.markSent(mark, [...sent, ...offered]);
    sentCount += shelf.entries().length - shelf.unsent(mark).length;
  }
  // A server that was put back from a backup has lost some of what it was sent, and gets everything again.
  if (sentCount > there.count) for (const kind of SYNCED) shelfOf(person, kind).markUnsent(mark);
  change(token, { revision: there.revision });
}
