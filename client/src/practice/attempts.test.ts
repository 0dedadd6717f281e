import { beforeEach, expect, test, vi } from "vitest";
import { go } from "../lib/router";
import { own } from "../store/own";
import { type Attempt, attempts, begin, countHint, openSolo, setPiece } from "./attempts";
import { bestAt, times } from "./times";

const SOLUTION = "123456789".repeat(9);
const LAYOUT = `..${SOLUTION.slice(2)}`;

vi.mock("../lib/router", () => ({ go: vi.fn() }));
vi.mock("../api/puzzles", () => ({
  checkPuzzle: async (layout: string) => ({ layout, solution: SOLUTION, level: 1, effort: 140 }),
}));

const latest = () => attempts.value[0] as Attempt;

beforeEach(() => {
  for (const kind of ["puzzles", "times"] as const) own(kind).forget(() => true);
});

test("a puzzle that is opened again goes on where it was", async () => {
  await openSolo(LAYOUT);
  setPiece(LAYOUT, 0, 1, 4000);
  await openSolo(LAYOUT);
  setPiece(LAYOUT, 1, 2, 9000);
  expect(times.value).toMatchObject([{ ms: 9000, headStart: undefined }]);
});

test("pieces laid beforehand are a head start, at the puzzle's own address", async () => {
  await openSolo(LAYOUT, { board: `1${LAYOUT.slice(1)}` });
  expect(go).toHaveBeenLastCalledWith(`puzzle/00${SOLUTION.slice(2)}`);
  setPiece(LAYOUT, 1, 2, 3000);
  expect(times.value).toMatchObject([{ ms: 3000, headStart: true }]);
});

test("starting again leaves nothing of the attempt before", async () => {
  await openSolo(LAYOUT);
  setPiece(LAYOUT, 0, 1, 500);
  begin(latest());
  expect(attempts.value).toMatchObject([{ board: LAYOUT, ms: 0 }]);
});

test.each([0, 1])(
  "starting again keeps the %i hints that were taken, and gives no best time",
  async (hints) => {
    await openSolo(LAYOUT);
    if (hints) countHint(LAYOUT);
    begin(latest());
    setPiece(LAYOUT, 0, 1, 1000);
    setPiece(LAYOUT, 1, 2, 2000);
    expect(times.value).toMatchObject([{ hints }]);
    expect(bestAt(1, times.value)).toBeUndefined();
  },
);
