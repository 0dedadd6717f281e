import { expect, test } from "vitest";
import { Outbox } from "./outbox";

function withTwoMoves(key: string): Outbox {
  const outbox = new Outbox(key);
  outbox.add("place 5 r1c1", 7);
  outbox.add("place 6 r1c2", 7);
  return outbox;
}

test("each move quotes the prompt that it will meet", () => {
  expect(withTwoMoves("a").moves.value.map(({ prompt }) => prompt)).toEqual([7, 8]);
});

test("a view confirms only the moves before its prompt", () => {
  const outbox = withTwoMoves("b");
  outbox.settle(7, true);
  expect(outbox.moves.value).toHaveLength(2);
  outbox.settle(8, true);
  expect(outbox.moves.value).toEqual([{ move: "place 6 r1c2", prompt: 8 }]);
});

test("nothing is carried over into a later turn", () => {
  const outbox = withTwoMoves("c");
  outbox.settle(8, false);
  expect(outbox.first).toBeUndefined();
});

test("a refusal takes back that move and those after it, but an old refusal takes back nothing", () => {
  const outbox = withTwoMoves("d");
  outbox.refuse(6);
  expect(outbox.moves.value).toHaveLength(2);
  outbox.refuse(7);
  expect(outbox.first).toBeUndefined();
});

test("open moves are found again", () => {
  withTwoMoves("e");
  expect(new Outbox("e").first).toEqual({ move: "place 5 r1c1", prompt: 7 });
});
