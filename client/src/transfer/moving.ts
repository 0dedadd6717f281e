/** Packing all that this browser has into one file, and merging such a file in. Nothing that is here is lost. */
import { ApiError } from "../api/errors";
import { exportTable, importTable } from "../api/transfer";
import type { Counts } from "../practice/counted";
import { furthest } from "../practice/furthest";
import { addPerson, changePerson, everyone, hasWork, me, type Person } from "../store/people";
import { type Entry, type Holdings, type Item, KINDS } from "../store/shapes";
import { shelfOf } from "../store/shelf";
import { countStars } from "../sudoku/stars/learning";
import { pupils } from "../table/membership";
import { type SavedTable, tableKey, tablesOf } from "../table/saved";
import { type Everything, FORMAT } from "./file";

const tokensOf = ({ tokens, hostToken }: SavedTable): string[] =>
  hostToken ? [hostToken, ...tokens] : tokens;

/** A refusal of one table, which need not stop the others. */
const concernsOneTable = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;

const unfinishedOf = (person: string): Item<"puzzles">[] =>
  furthest(shelfOf(person, "puzzles").items.value).filter(({ board, solution }) => board !== solution);

/** The person in use, and the others who are on this device by name. A pupil's work is only for that pupil to take. */
const carried = (): Person[] => [
  me.value,
  ...everyone.value.filter(
    ({ id, name, group }) => id !== me.value.id && !pupils().has(id) && (name || (!group && hasWork(id))),
  ),
];

/** `left` counts the games that have to stay where they are. */
export async function pack(): Promise<{ file: Everything; counts: Counts; left: number }> {
  const file: Everything = { format: FORMAT, people: [], logs: {} };
  const counts = { games: 0, puzzles: 0, times: 0, stars: 0 };
  let left = 0;
  for (const { id, name, picture } of carried()) {
    const seats = [];
    for (const saved of tablesOf(id).filter((table) => tokensOf(table).length)) {
      try {
        if (saved.group) left++;
        else file.logs[saved.id] = (await exportTable(saved.id, tokensOf(saved))).log;
        if (!saved.group) seats.push(saved);
      } catch (error) {
        if (!concernsOneTable(error)) throw error;
        if (error.status !== 404) left++;
      }
    }
    const store = Object.fromEntries(KINDS.map((kind) => [kind, shelfOf(id, kind).entries()]));
    file.people.push({ name, picture, store: { ...store, seats } });
    counts.games += seats.length;
    counts.puzzles += unfinishedOf(id).length;
    counts.times += shelfOf(id, "times").items.value.length;
    counts.stars += countStars(id);
  }
  return { file, counts, left };
}

const nothingYet = () => ({
  games: 0,
  puzzles: 0,
  times: 0,
  stars: 0,
  /** The games that went on differently here. */
  differing: 0,
  /** The puzzles that now have more than one attempt. */
  doubled: 0,
  /** The drafts and score pads of which this device has its own. */
  passedOver: 0,
  refusals: [] as ApiError[],
  /** The names of those who were not on this device yet. */
  newcomers: [] as string[],
});

type Unpacked = ReturnType<typeof nothingYet>;

/** Someone in a file is the person of that name here. The first is also the person in use, if either has no name. */
function placeFor(
  { name, picture }: Everything["people"][number],
  isFirst: boolean,
  result: Unpacked,
): string {
  const namesake = carried().find((one) => one.name === name);
  const person =
    isFirst && !name ? me.value : (namesake ?? (isFirst && !me.value.name ? me.value : undefined));
  if (!person && name) result.newcomers.push(name);
  if (!person) return addPerson({ name, picture }).id;
  changePerson(person.id, { name: person.name || name, picture: person.picture ?? picture });
  return person.id;
}

/** A draft or a score pad that was only looked at has nothing to lose. */
const isBlank = ({ value }: Item<"drafts">): boolean =>
  typeof value === "string" ? /^\.*$/.test(value) : value.notes === null;

function mergeDrafts(person: string, offered: Entry<"drafts">[], result: Unpacked): void {
  const shelf = shelfOf(person, "drafts");
  for (const draft of offered.filter((entry) => "value" in entry)) {
    const held = shelf.get(draft.id);
    if (!held || isBlank(held)) shelf.replace(draft);
    else if (!isBlank(draft) && JSON.stringify(held.value) !== JSON.stringify(draft.value))
      result.passedOver++;
  }
}

function mergePuzzles(person: string, offered: Entry<"puzzles">[], result: Unpacked): void {
  const shelf = shelfOf(person, "puzzles");
  const before = unfinishedOf(person);
  const puzzles = offered.filter((entry) => "board" in entry);
  shelf.merge(offered);
  // Whoever removed a puzzle by mistake gets it back from their backup.
  const layouts = new Set(shelf.items.value.map(({ layout }) => layout));
  for (const puzzle of puzzles)
    if (!layouts.has(puzzle.layout) && puzzle.board !== puzzle.solution) shelf.put(puzzle);
  const now = unfinishedOf(person);
  const isKnown = (one: Item<"puzzles">) =>
    before.some(
      ({ layout, board, marks }) =>
        JSON.stringify([layout, board, marks]) === JSON.stringify([one.layout, one.board, one.marks]),
    );
  const added = now.filter((one) => !isKnown(one));
  result.puzzles += added.length;
  result.doubled += added.filter((one) =>
    now.some((other) => other !== one && other.layout === one.layout),
  ).length;
}

/** The notes of the game that is further count. Where both are as far, or went apart, no note of either is lost. */
function mergeNotes(person: string, offered: Item<"boards">, isFurther: boolean): void {
  const shelf = shelfOf(person, "boards");
  const held = shelf.get(offered.id);
  const marks = { ...held?.marks };
  for (const [cell, digits] of Object.entries(offered.marks ?? {}))
    marks[cell] = [...new Set([...(marks[cell] ?? []), ...digits])].sort();
  shelf.replace(held && !isFurther ? { ...offered, ...held, marks } : offered);
}

async function mergeStore(
  person: string,
  store: Holdings,
  logs: Everything["logs"],
  result: Unpacked,
): Promise<void> {
  const starsBefore = countStars(person);
  result.times += shelfOf(person, "times").merge(store.times ?? []).length;
  for (const kind of ["unrated", "learning", "rivals", "tasks", "settings", "collections"] as const)
    shelfOf(person, kind).merge(store[kind] ?? []);
  result.stars += countStars(person) - starsBefore;
  mergePuzzles(person, store.puzzles ?? [], result);
  mergeDrafts(person, store.drafts ?? [], result);

  const seats = shelfOf(person, "seats");
  const further: string[] = [];
  for (const saved of (store.seats ?? []) as SavedTable[]) {
    try {
      const { outcome } = await importTable(saved.id, tokensOf(saved), logs[saved.id] ?? []);
      const isFurther = outcome === "added" || outcome === "extended";
      if (isFurther) further.push(saved.id);
      // Another browser of the same server lacks the game, though the server has it.
      if (isFurther || (outcome === "present" && !seats.get(saved.id))) result.games++;
      if (outcome === "differs") result.differing++;
      seats.merge([saved]);
    } catch (error) {
      if (!concernsOneTable(error)) throw error;
      result.refusals.push(error);
    }
  }
  for (const board of (store.boards ?? []) as Item<"boards">[])
    mergeNotes(
      person,
      board,
      further.some((id) => board.id.startsWith(tableKey(id))),
    );
}

export async function unpack({ people, logs }: Everything): Promise<Unpacked> {
  const result = nothingYet();
  for (const [index, one] of people.entries())
    await mergeStore(placeFor(one, !index, result), one.store, logs, result);
  return result;
}
