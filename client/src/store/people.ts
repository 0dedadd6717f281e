/** The people who use this device, and which of them does so now. Each has a store of their own. */
import { batch, computed } from "@preact/signals";
import { newId, stored } from "./device";
import type { SettingName } from "./shapes";
import { eraseStore, moveStore, shelfOf } from "./shelf";

export interface Person {
  id: string;
  /** It is empty until others first need it. */
  name: string;
  picture?: string;
  /** The group by whose key they came onto this device. Their name goes when that key does. */
  group?: string;
}

export type Introduction = Pick<Person, "name" | "picture">;

const FIRST: Person = { id: "first", name: "" };
/** A new person finds the device speaking and looking as it did. */
const INHERITED: SettingName[] = ["language", "theme", "sound"];

export const everyone = stored<Person[]>("people", [FIRST]);
const inUse = stored("person", FIRST.id);

export const personById = (id?: string): Person | undefined => everyone.value.find((one) => one.id === id);

export const me = computed(() => personById(inUse.value) ?? everyone.value[0] ?? FIRST);

/** Those who have a name. */
export const people = computed(() => everyone.value.filter(({ name }) => name));

/** Whoever used the device without giving a name. */
export const nameless = (): Person | undefined => everyone.value.find(({ name, group }) => !name && !group);

export function switchTo(id: string): void {
  inUse.value = id;
}

export function changePerson(id: string, changes: Partial<Person>): void {
  everyone.value = everyone.value.map((one) => (one.id === id ? { ...one, ...changes } : one));
}

/** Names the person in use. What they did before stays theirs. */
export const introduce = (who: Introduction): void => changePerson(me.value.id, who);

export function addPerson({ id = newId(), ...who }: Omit<Person, "id"> & { id?: string }): Person {
  const settings = shelfOf(me.value.id, "settings");
  // Dated as early as can be, so that any choice of their own counts as later.
  const inherited = INHERITED.flatMap((name) => settings.get(name) ?? []).map((item) => ({ ...item, at: 1 }));
  shelfOf(id, "settings").merge(inherited);
  everyone.value = [...everyone.value, { id, ...who }];
  return { id, ...who };
}

export const someoneNameless = (): Person => nameless() ?? addPerson({ name: "" });

/** Takes a person off this device. Their things go to `heir`, or else are erased. */
export function removePerson(id: string, heir?: string): void {
  batch(() => {
    if (me.value.id === id) {
      changePerson(id, { group: "leaving" }); // so that they are not taken for the nameless one
      switchTo(personById(heir)?.id ?? someoneNameless().id);
    }
    if (heir) moveStore(id, heir);
    else eraseStore(id);
    everyone.value = everyone.value.filter((one) => one.id !== id);
  });
}

export const hasWork = (id: string): boolean =>
  (["times", "learning", "puzzles", "seats"] as const).some((kind) => shelfOf(id, kind).items.value.length);
