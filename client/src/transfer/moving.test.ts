/** Merging loses no progress, in any order and however often. */
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { importTable } from "../api/transfer";
import { attempts, begin, forget, setPiece } from "../practice/attempts";
import { times } from "../practice/times";
import { notePad, own } from "../store/own";
import { addPerson, everyone, introduce, me, people, removePerson, switchTo } from "../store/people";
import type { Item } from "../store/shapes";
import { readEverything } from "./file";
import { pack, unpack } from "./moving";

vi.mock("../lib/router", () => ({ go: vi.fn() }));
vi.mock("../api/transfer", () => ({ importTable: vi.fn() }));

type Attempt = Item<"puzzles">;
const TABLE = "0".repeat(24);

const SOLUTION = "123456789".repeat(9);
const GAPS = [0, 1, 2];
const boardOf = (pieces: string[], puzzle: number) =>
  pieces.join("") + (puzzle ? "." : "4") + SOLUTION.slice(4);

const anAttempt = fc
  .record({
    id: fc.constantFrom("a", "b"),
    at: fc.integer({ min: 1, max: 1e9 }).map((at) => at * 4),
    puzzle: fc.nat(1),
    pieces: fc.tuple(...GAPS.map((cell) => fc.constantFrom(".", ".", SOLUTION[cell] as string, "9"))),
    headStart: fc.constantFrom(undefined, undefined, true),
    marks: fc.dictionary(fc.constantFrom("0", "1"), fc.subarray([1, 2])),
  })
  .map(({ id, puzzle, pieces, ...rest }) => ({
    ...rest,
    id: id + puzzle,
    layout: boardOf([".", ".", "."], puzzle),
    board: boardOf(pieces, puzzle),
    solution: SOLUTION,
    found: [],
    hints: 0,
    level: 1,
    effort: 1,
  }));

const aFile = fc
  .record({
    begun: fc.uniqueArray(anAttempt, { selector: ({ id }) => id, maxLength: 3 }),
    timed: fc.subarray(["x", "y", "z"]),
    learnt: fc.subarray(["p", "q"]),
  })
  .map(({ begun, timed, learnt }) =>
    fileWith({
      attempts: begun.map(({ marks: _, ...attempt }) => attempt),
      ...Object.fromEntries(begun.map(({ id, marks }) => [`attempt:${id}:marks`, marks])),
      times: timed.map((id) => ({ id, at: 1, ms: 1, effort: 1, level: 1, hints: 0 })),
      learning: learnt.map((id) => ({ id, at: 1, technique: "x-wing", kind: "drill" })),
    }),
  );

/** A file of the first format, which has to be upgraded too. */
const fileWith = (remembered: object, tables: object[] = []) =>
  readEverything(JSON.stringify({ format: "speeltafel-everything/1", remembered, tables }));

function freshBrowser(): void {
  for (const { id } of everyone.value) removePerson(id);
}

const marksOf = (attempt: Attempt) => attempt.marks ?? {};
const ids = (items: unknown) => (items as { id: string }[]).map(({ id }) => id).sort();

/** What a fresh browser holds after opening these files. */
async function after(files: ReturnType<typeof fileWith>[]) {
  freshBrowser();
  for (const file of files) await unpack(file);
  const inOpenSquares = (attempt: Attempt) =>
    GAPS.map((cell) =>
      attempt.board[cell] === SOLUTION[cell] ? "" : (marksOf(attempt)[cell] ?? []).join(""),
    );
  return {
    boards: attempts.value.map((attempt) => `${attempt.board} ${inOpenSquares(attempt)}`).sort(),
    times: ids(times.value),
    facts: ids(own("learning").items.value),
  };
}

test("files give the same in any order and with any repeats, and no piece, note, time or exercise is lost", async () => {
  const inTwoOrders = fc
    .array(aFile, { minLength: 1, maxLength: 4 })
    .chain((files) =>
      fc.tuple(
        fc.constant(files),
        fc.shuffledSubarray([...files, ...files], { minLength: 2 * files.length }),
      ),
    );
  const property = fc.asyncProperty(inTwoOrders, async ([files, shuffled]) => {
    const once = await after(files);
    expect(await after(shuffled)).toEqual(once);
    expect(new Set(ids(attempts.value)).size).toBe(attempts.value.length);
    for (const { store } of files.flatMap((file) => file.people)) {
      expect(once.times).toEqual(expect.arrayContaining(ids(store.times ?? [])));
      expect(once.facts).toEqual(expect.arrayContaining(ids(store.learning ?? [])));
      for (const offered of (store.puzzles ?? []) as Attempt[]) {
        const marks = marksOf(offered);
        const holdsIt = (kept: Attempt, cell: number) =>
          kept.board[cell] === SOLUTION[cell] ||
          ([".", kept.board[cell]].includes(offered.board[cell]) &&
            (marks[cell] ?? []).every((digit) => marksOf(kept)[cell]?.includes(digit)));
        const onPuzzle = attempts.value.filter(({ layout }) => layout === offered.layout);
        expect(onPuzzle.some((kept) => GAPS.every((cell) => holdsIt(kept, cell)))).toBe(true);
      }
    }
    expect(await unpack((await pack()).file)).toMatchObject({ puzzles: 0, times: 0, stars: 0 });
  });
  await fc.assert(property, { seed: 25, numRuns: 300 });
});

test("a card that was only opened elsewhere, and later, leaves the half-solved one as it is", async () => {
  const card = {
    layout: boardOf([".", ".", "."], 0),
    solution: SOLUTION,
    found: [],
    hints: 0,
    level: 1,
    effort: 1,
  };
  const half = fileWith({ attempts: [{ ...card, id: "app", at: 1, board: boardOf(["1", ".", "."], 0) }] });
  const opened = fileWith({ attempts: [{ ...card, id: "server", at: 2, board: card.layout }] });
  for (const files of [
    [half, opened],
    [opened, half],
  ]) {
    await after(files);
    expect(ids(attempts.value)).toEqual(["app@1"]);
  }
});

test.each([
  ["extended", { 0: [2] }],
  ["present", { 0: [1, 2] }],
] as const)("the notes of a game that is %s come along", async (outcome, expected) => {
  vi.mocked(importTable).mockResolvedValue({ outcome });
  freshBrowser();
  notePad(`table:${TABLE}:0:`).change({ marks: { 0: [1] } });
  const saved = { id: TABLE, game: "color", at: 1, tokens: [] };
  await unpack(fileWith({ [`table:${TABLE}:0:marks`]: { 0: [2] } }, [{ saved, log: [] }]));
  expect(notePad(`table:${TABLE}:0:`).read().marks).toEqual(expected);
});

test("a game that only the server had counts as added to this browser, once", async () => {
  vi.mocked(importTable).mockResolvedValue({ outcome: "present" });
  freshBrowser();
  const file = fileWith({}, [{ saved: { id: TABLE, game: "trio", at: 1, tokens: [] }, log: [] }]);
  expect([(await unpack(file)).games, (await unpack(file)).games]).toEqual([1, 0]);
});

const PUZZLE = { layout: boardOf([".", ".", "."], 0), solution: SOLUTION, level: 1, effort: 1 };

test("a file brings each person of a tablet their own work, and none of it to someone else", async () => {
  freshBrowser();
  introduce({ name: "Anna", picture: "cow" });
  begin(PUZZLE);
  switchTo(addPerson({ name: "Bram" }).id);
  const file = readEverything(JSON.stringify((await pack()).file));
  freshBrowser();
  introduce({ name: "Oma" });
  expect(await unpack(file)).toMatchObject({ newcomers: ["Bram", "Anna"], puzzles: 1 });
  expect([me.value.name, attempts.value]).toEqual(["Oma", []]);
  switchTo(people.value[2]?.id ?? "");
  expect([me.value.picture, attempts.value.length]).toEqual(["cow", 1]);
});

test("a puzzle that was removed by mistake comes back from the backup", async () => {
  freshBrowser();
  begin(PUZZLE);
  setPiece(PUZZLE.layout, 0, 1, 500);
  const { file } = await pack();
  attempts.value.forEach(forget);
  await unpack(file);
  expect(attempts.value).toMatchObject([{ board: boardOf(["1", ".", "."], 0) }]);
});
