import { expect, test } from "vitest";
import released from "../../../tests/browser/samples/everything-1.json";
import withPeople from "../../../tests/browser/samples/everything-2.json";
import timesAlone from "../../../tests/browser/samples/times-1.json";
import { readEverything } from "./file";

const sample = JSON.stringify(released);
const changed = (change: object) => JSON.stringify({ ...released, ...change });

test("a file of the first format opens with its name, work and games", () => {
  const { people, logs } = readEverything(sample);
  const { name, times, learning, attempts } = released.remembered;
  const seats = released.tables.map(({ saved }) => saved);
  const puzzles = attempts.map(({ id: _, ...attempt }) => attempt);
  expect(people).toMatchObject([{ name, store: { times, learning, puzzles, seats } }]);
  expect(Object.values(logs)).toEqual(released.tables.map(({ log }) => log));
});

test("a file of the second format opens with each person's store", () => {
  expect(readEverything(JSON.stringify(withPeople)).people).toMatchObject(withPeople.people);
});

test("a file of times alone opens as a backup with nothing else in it", () => {
  const { people, logs } = readEverything(JSON.stringify(timesAlone));
  expect([people[0].store, logs]).toMatchObject([{ times: timesAlone.times }, {}]);
  expect(Object.keys(people[0].store)).toEqual(["times"]);
});

test("a key to one server is not taken in", () => {
  const remembered = { "launch-key": "secret", groups: [{ member: "secret", token: "secret" }] };
  expect(JSON.stringify(readEverything(changed({ remembered })))).not.toContain("secret");
});

test.each([
  ["", "was not made"],
  ["null", "was not made"],
  ['{"format": "speeltafel/1"}', "was not made"],
  [sample.slice(0, 500), "cut short"],
  [changed({ format: "speeltafel-everything/3" }), "newer"],
  ['{"format": "speeltafel-times/1", "tim', "cut short"],
  ['{"format": "speeltafel-times/1"}', "broken"],
  [JSON.stringify({ ...timesAlone, times: [{ ...timesAlone.times[0], effort: 0 }] }), "times"],
  [changed({ remembered: { times: [null] } }), "broken"],
  [changed({ tables: [null] }), "broken"],
  [changed({ remembered: [] }), "broken"],
  [changed({ remembered: { attempts: [{ id: "a" }] } }), "puzzles"],
  [changed({ remembered: { theme: "pink" } }), "settings"],
])("a wrong file is refused with its cause: %#", (text, cause) => {
  expect(() => readEverything(text)).toThrow(cause);
});
