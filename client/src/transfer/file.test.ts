import { expect, test } from "vitest";
import released from "../../../tests/browser/samples/everything-1.json";
import { readEverything } from "./file";

const sample = JSON.stringify(released);
const changed = (change: object) => JSON.stringify({ ...released, ...change });

test("a file of the first format opens whole", () => {
  expect(readEverything(sample)).toEqual(released);
});

test("a key to one server is not taken in, and a new switch is", () => {
  const remembered = { "launch-key": "secret", "a-new-switch": true };
  expect(readEverything(changed({ remembered })).remembered).toEqual({ "a-new-switch": true });
});

test.each([
  ["", "was not made"],
  ["null", "was not made"],
  ['{"format": "speeltafel/1"}', "was not made"],
  [sample.slice(0, 500), "cut short"],
  [changed({ format: "speeltafel-everything/2" }), "newer"],
  [changed({ tables: [null] }), "tables"],
  [changed({ remembered: [] }), "remembered"],
  [changed({ remembered: { attempts: [{ id: "a" }] } }), "attempts"],
  [changed({ remembered: { language: "fr" } }), "language"],
])("a wrong file is refused with its cause: %#", (text, cause) => {
  expect(() => readEverything(text)).toThrow(cause);
});
