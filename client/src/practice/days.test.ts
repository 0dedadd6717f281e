import { expect, test } from "vitest";
import { daysOn, isDate, noonOf, streakOf } from "./days";

const solved = (occasion: string, at = noonOf(occasion)) => ({
  id: occasion,
  occasion,
  at,
  ms: 600_000,
  effort: 100,
  level: 1,
  hints: 0,
});

test("a streak runs over a year's end, and lasts until a whole day is missed", () => {
  const all = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map((date) => solved(date));
  expect([0, 1, 2].map((days) => streakOf(all, daysOn("2027-01-01", days)))).toEqual([3, 3, 0]);
});

test("a card that is caught up on mends no streak, but one finished just past midnight counts", () => {
  const today = solved("2027-03-29");
  const pastMidnight = new Date("2027-03-29T00:05").getTime();
  expect(streakOf([solved("2027-03-28", today.at), today], "2027-03-29")).toBe(1);
  expect(streakOf([solved("2027-03-28", pastMidnight), today], "2027-03-29")).toBe(2);
});

test("only a real day is a date", () => {
  expect(["2028-02-29", "2027-02-29", "2027-13-01", "today"].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
