/** The fifth migration. It spells out both formats, so that later changes to the store leave it as it is. */

/** Values by the keys of `device.ts`. */
export type Remembered = Record<string, unknown>;

/** Before any release, so that everything that was set with a date counts as later. */
export const LONG_AGO = Date.UTC(2026, 0, 1);

type Fields = Record<string, unknown>;
type Item = Fields & { id: string };
type Key = { group: string; role: string; member: string | null; name: string; person?: string };

/** The work of whoever was using the device lay under loose keys. Everyone else's lay in one such object. */
interface Work {
  times?: Item[];
  unrated?: Item[];
  facts?: Item[];
  rivals?: Record<string, Fields>;
  attempts?: Item[];
  tables?: Item[];
  tasks?: string[];
  group?: string;
}

const FIRST = "first";
const SETTING =
  /^(language|theme|face|shapes|sound|reactions|tidy-notes|mark-(clashes|wrong)|keep-piece|practice-\w+)$/;
const DRAFT = /^(typed-in|pasted|companion:\w+)$/;
const BOARD = /^((?:table|typed-in|referee):.*?)(marks|undo|redo)$/;
const WORK =
  /^(name|times|unrated-times|learning|rivals|attempts|tables|done-tasks|solo-owner|table:.*:shared)$|^(put-aside|attempt|tips):/;

const isOld = (key: string): boolean => [SETTING, DRAFT, BOARD, WORK].some((pattern) => pattern.test(key));
const withoutNulls = (item: Fields) =>
  Object.fromEntries(Object.entries(item).filter(([, value]) => value != null));
const matching = (old: Remembered, pattern: RegExp) =>
  Object.entries(old).filter(([key]) => pattern.test(key));
const asItems = (old: Remembered, pattern: RegExp) =>
  matching(old, pattern).map(([id, value]) => ({ id, value }));

function boardsIn(old: Remembered): Item[] {
  const boards = new Map<string, Item>();
  for (const [key, value] of matching(old, BOARD)) {
    const [, id = "", part = ""] = BOARD.exec(key) ?? [];
    boards.set(id, { ...boards.get(id), id, [part]: value });
  }
  return [...boards.values()];
}

function shelvesOf(work: Work, old: Remembered): Record<string, Item[]> {
  const extras = (id: string) =>
    Object.fromEntries(["ms", "marks", "undo", "redo"].map((part) => [part, old[`attempt:${id}:${part}`]]));
  return {
    times: work.times ?? [],
    unrated: work.unrated ?? [],
    learning: work.facts ?? [],
    rivals: Object.entries(work.rivals ?? {}).map(([id, rival]) => ({ id, ...rival })),
    tasks: (work.tasks ?? []).map((id) => ({ id })),
    // Two devices could play on in different ways under one id. The date keeps such versions apart.
    puzzles: (work.attempts ?? []).map((attempt) => ({
      ...attempt,
      id: `${attempt.id}@${attempt.at}`,
      ms: 0,
      ...withoutNulls(extras(attempt.id)),
    })),
    seats: (work.tables ?? []).map((table) => ({ ...table, wasShared: old[`table:${table.id}:shared`] })),
  };
}

function workByPerson(old: Remembered, inUse: string): Map<string, Work> {
  const { times, rivals, attempts, tables, learning: facts } = old;
  const loose = {
    times,
    rivals,
    attempts,
    tables,
    facts,
    unrated: old["unrated-times"],
    tasks: old["done-tasks"],
  };
  const putAside = matching(old, /^put-aside:/).map(([key, work]): [string, Work] => [
    key.replace("put-aside:", "").replace(/^nobody$/, FIRST),
    (work ?? {}) as Work,
  ]);
  const all = new Map(putAside);
  const aside = all.get(inUse) ?? {};
  const both = Object.entries(withoutNulls(loose)).map(([kind, held]) => {
    const other = aside[kind as keyof Work];
    return [kind, Array.isArray(other) ? other.concat(held as never) : held];
  });
  return all.set(inUse, { ...aside, ...Object.fromEntries(both) });
}

export function intoStores(old: Remembered): Remembered {
  if (!Object.keys(old).some(isOld)) return old;
  const owner = old["solo-owner"] as { member: string; group: string } | null | undefined;
  const inUse = owner?.member ?? FIRST;
  const keys = ((old.groups ?? []) as Key[]).map((key) => ({
    ...key,
    person: key.person ?? key.member ?? FIRST,
  }));
  const work = workByPerson(old, inUse);
  const everyone = [...new Set([FIRST, ...keys.map(({ person }) => person), ...work.keys()])];

  const next = Object.fromEntries(Object.entries(old).filter(([key]) => !isOld(key)));
  const shelve = (person: string, kind: string, items: Item[]) => {
    for (const item of items)
      next[`own:${person}:${kind}:${item.id}`] ??= { item: { at: LONG_AGO, ...withoutNulls(item) } };
  };
  const learnt = matching(old, /^tips:/).flatMap(([key, tips]) =>
    (tips as string[] | null)?.length ? [{ id: key.replace("tips", "learnt"), value: true }] : [],
  );
  for (const person of everyone) {
    for (const [kind, items] of Object.entries(shelvesOf(work.get(person) ?? {}, old)))
      shelve(person, kind, items);
    shelve(person, "settings", [...asItems(old, SETTING), ...learnt]);
  }
  shelve(inUse, "drafts", asItems(old, DRAFT));
  for (const board of boardsIn(old)) {
    const sitsThere = (person: string) =>
      work.get(person)?.tables?.some(({ id }) => board.id.startsWith(`table:${id}:`));
    const players = everyone.filter(sitsThere);
    for (const person of players.length ? players : [inUse]) shelve(person, "boards", [board]);
  }

  const personOf = (id: string) => {
    const key = keys.find(({ member, person }) => member && person === id);
    if (id === FIRST && !key) return { id, name: inUse === FIRST ? String(old.name ?? "").trim() : "" };
    return {
      id,
      name: key?.name ?? "",
      group: key?.group ?? work.get(id)?.group ?? owner?.group ?? "unknown",
    };
  };
  // What a host left behind on signing out is a store without a person.
  const people = everyone.filter((id) => !id.startsWith("host-of-")).map(personOf);
  return {
    ...next,
    people: old.people ?? people,
    person: old.person ?? inUse,
    ...(keys.length && { groups: keys }),
  };
}
