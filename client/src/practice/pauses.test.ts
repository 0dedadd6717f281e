import { expect, test } from "vitest";
import { longest, paceSquares, pausesOf } from "./pauses";

test("the longest pauses come in the order of play, each with the board as it was", () => {
  const solution = "123456789".repeat(9);
  const found = [9, 10, 90, 91].map((seconds, cell): [number, number] => [seconds * 1000, cell]);
  const pauses = pausesOf({ solution, found });
  expect(longest(pauses, 2).map(({ ms, board }) => [ms, board.slice(0, 5)])).toEqual([
    [9000, "....5"],
    [80_000, "12..5"],
  ]);
  expect(paceSquares(pauses)).toBe("🟩🟩🟥🟩");
});

test("pieces that were filled in at the end are no searches", () => {
  const found = [9, 20, 20].map((seconds, cell): [number, number] => [seconds * 1000, cell]);
  const pauses = pausesOf({ solution: "123456789".repeat(9), found, finished: 2 });
  expect(pauses.map(({ ms, board }) => [ms, board.slice(0, 4)])).toEqual([[9000, "...4"]]);
});
