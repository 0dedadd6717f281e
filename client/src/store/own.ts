/** How a feature reaches the things of the person in use. What it reads changes when someone else takes the device. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { me } from "./people";
import type { Item, Kind, Setting, SettingName } from "./shapes";
import { type Shelf, shelfOf } from "./shelf";

/** A value that is read and set like a signal's. */
export interface Slot<T> {
  value: T;
}

export const own = <K extends Kind>(kind: K): Shelf<K> => shelfOf(me.value.id, kind);

const current = new Map<string, ReadonlySignal<unknown>>();

function slot<T>(kind: "settings" | "drafts", id: string, fallback: T): Slot<T> {
  // With a signal for each, a change of one setting does not draw again all that reads another.
  const held = current.get(kind + id) ?? computed(() => own(kind).get(id)?.value);
  current.set(kind + id, held);
  return {
    get value() {
      return (held.value ?? fallback) as T;
    },
    set value(value) {
      if (value !== held.peek()) own(kind).put({ id, value } as Item<typeof kind>);
    },
  };
}

/** With `game`, the setting is kept for that game alone. */
export const setting = <Name extends SettingName, T extends Setting<Name> = Setting<Name>>(
  name: Name,
  fallback: NoInfer<T>,
  game?: string,
): Slot<T> => slot("settings", game ? `${name}:${game}` : name, fallback);

export const draft = <T>(id: string, fallback: T): Slot<T> => slot("drafts", id, fallback);

/** All that is noted on a board, and its moves to undo and redo. */
export type Notes = Omit<Item<"boards">, "id" | "at">;

export interface NotePad {
  read(): Notes;
  change(changes: Notes): void;
}

export const notePad = (id: string): NotePad => ({
  read: () => own("boards").get(id) ?? {},
  change: (changes) => own("boards").put({ ...own("boards").get(id), ...changes, id }),
});
