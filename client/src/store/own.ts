/** How a feature reaches the things of the person in use. What it reads changes when someone else takes the device. */
import { computed } from "@preact/signals";
import { me } from "./people";
import type { Item, Kind, Setting, SettingName } from "./shapes";
import { type Shelf, shelfOf } from "./shelf";

/** A value that is read and set like a signal's. */
export interface Slot<T> {
  value: T;
}

export const own = <K extends Kind>(kind: K): Shelf<K> => shelfOf(me.value.id, kind);

function slot<T>(kind: "settings" | "drafts", id: string, fallback: T): Slot<T> {
  const current = computed(() => (own(kind).get(id)?.value ?? fallback) as T);
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      if (value !== own(kind).get(id)?.value) own(kind).put({ id, value } as Item<typeof kind>);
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

/** The pencil marks on a board, and its moves to undo and redo. */
export type Notes = Omit<Item<"boards">, "id" | "at">;

export interface NotePad {
  read(): Notes;
  change(changes: Notes): void;
}

export const notePad = (id: string): NotePad => ({
  read: () => own("boards").get(id) ?? {},
  change: (changes) => own("boards").put({ ...own("boards").get(id), ...changes, id }),
});
