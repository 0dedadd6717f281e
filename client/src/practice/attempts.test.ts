import { beforeEach, expect, test, vi } from "vitest";
import { go } from "../lib/router";
import { type Attempt, attempts, openSolo, setPiece } from "./attempts";
import { times } from "./times";

const SOLUTION = "123456789".repeat(9);
const LAYOUT = `..${SOLUTION.slice(2)}`;

vi.mock("../lib/router", () => ({ go: vi.fn() }));
vi.mock("../api/puzzles", () => ({
  checkPuzzle: async (layout: string) => ({ layout, solution: SOLUTION, level: 1, effort: 140 }),
}));

const latest = () => attempts.value[0] as Attempt;

beforeEach(() => {
  attempts.value = [];
  times.value = [];
});

test("a puzzle that is opened again goes on where it was", async () => {
  await openSolo(LAYOUT);
  setPiece(latest(), 0, 1, 4000);
  await openSolo(LAYOUT);
  setPiece(latest(), 1, 2, 9000);
  expect(times.value).toMatchObject([{ ms: 9000, headStart: undefined }]);
});

test("pieces laid beforehand are a head start, at the puzzle's own address", async () => {
  await openSolo(LAYOUT, { board: `1${LAYOUT.slice(1)}` });
  expect(go).toHaveBeenLastCalledWith(`puzzle/00${SOLUTION.slice(2)}`);
  setPiece(latest(), 1, 2, 3000);
  expect(times.value).toMatchObject([{ ms: 3000, headStart: true }]);
});
