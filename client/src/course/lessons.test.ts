import { beforeEach, expect, test } from "vitest";
import { own } from "../store/own";
import { dueForPractice, starsOf } from "../sudoku/stars/learning";
import { idea } from "./lessons.texts";

const done = (...kinds) =>
  kinds.map((kind, at) => ({ id: `${kind} ${at}`, at: at + 1, kind, technique: "x-wing" }));

const addFacts = (facts) => own("learning").merge(facts);

beforeEach(() => own("learning").forget(() => true));

test("every page of a lesson fits under the board, and both languages have as many", () => {
  for (const [english, dutch] of Object.values(idea.entries)) {
    expect(dutch.split("\n").length).toBe(english.split("\n").length);
    for (const page of `${english}\n${dutch}`.split("\n")) expect(page.length, page).toBeLessThanOrEqual(160);
  }
});

test("facts that are merged in twice win no star twice", () => {
  addFacts(done("clean-drill"));
  addFacts(done("clean-drill"));
  expect(starsOf("x-wing")).toEqual([false, false, false]);
  addFacts(done("clean-drill", "drill", "puzzle"));
  expect(starsOf("x-wing")).toEqual([true, true, false]);
});

test("what took a hint is due until two later drills went without a slip", () => {
  const history = done("clean-drill", "hint", "drill", "clean-drill", "clean-drill");
  addFacts(history.slice(0, -1));
  expect(dueForPractice()).toEqual(["x-wing"]);
  addFacts(history);
  expect(dueForPractice()).toEqual([]);
});
