import { expect, test } from "vitest";
import { readText } from "../lib/files";
import { addTimes, bestAt, effortFor, exported, readTimes, type Time, times } from "./times";

const time = (id: string, seconds: number, hints = 0): Time => ({
  id,
  at: 1e12,
  ms: seconds * 1000,
  effort: 100,
  level: 1,
  hints,
});

test("someone twice as slow gets half the effort", () => {
  expect(effortFor(5, [time("a", 100)])).toBe(300);
  expect(effortFor(5, [time("a", 200)])).toBe(150);
});

test("a tea break and a hinted time change nothing", () => {
  expect(effortFor(5, [time("a", 200), time("b", 9000), time("c", 200), time("d", 10, 30)])).toBe(150);
});

test("a best time had no hint, no head start and no nearly full board", () => {
  const unfair = [time("a", 10, 1), { ...time("b", 10), headStart: true }, { ...time("c", 10), effort: 45 }];
  expect(bestAt(1, [...unfair, time("d", 200), time("e", 150)])?.id).toBe("e");
});

test("an export read in again adds nothing twice", () => {
  addTimes([time("a", 100), time("b", 120)]);
  const file = JSON.stringify(exported());
  times.value = [time("b", 120), time("c", 90)];
  expect(addTimes(readTimes(file))).toBe(1);
  expect(times.value.map(({ id }) => id).sort()).toEqual(["a", "b", "c"]);
});

test.each([
  ["utf-8 with a mark", (text: string) => new TextEncoder().encode(`\ufeff${text}`)],
  ["utf-16", (text: string) => Uint16Array.from(`\ufeff${text}`, (letter) => letter.charCodeAt(0))],
  ["utf-16 without a mark", (text: string) => Uint16Array.from(text, (letter) => letter.charCodeAt(0))],
])("a file saved as %s reads the same", async (_, encode) => {
  const text = JSON.stringify({ format: "speeltafel-times/1", times: [time("é", 60)] }, null, 2).replaceAll(
    "\n",
    "\r\n",
  );
  expect(readTimes(await readText(new Blob([encode(text)])))).toEqual([time("é", 60)]);
});

test("another kind of file, or a damaged time, is refused with its cause", () => {
  for (const text of [
    "",
    "null",
    "[]",
    '{"format": "speeltafel/1"}',
    '{"format": "speeltafel-times/1", "tim',
  ]) {
    expect(() => readTimes(text)).toThrow("not a file of Speeltafel times");
  }
  const damaged = JSON.stringify({
    format: "speeltafel-times/1",
    times: [time("a", 1), { ...time("b", 1), effort: 0 }],
  });
  expect(() => readTimes(damaged)).toThrow("Time number 2");
});
