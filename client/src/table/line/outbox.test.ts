import { expect, test } from "vitest";
import { Outbox, type QueuedMove } from "./outbox";

const MOVES = ["place 5 r1c1", "place 6 r1c2"];
const VIEW = { prompt: 7, period: 1 };

function withTwoMoves(key: string): [Outbox, QueuedMove] {
  const outbox = new Outbox(key);
  for (const move of MOVES) outbox.add(move, 1, VIEW);
  return [outbox, outbox.first as QueuedMove];
}

test("each move quotes the prompt that it will meet, and its turn or round", () => {
  const [outbox, first] = withTwoMoves("a");
  expect(first).toEqual({ move: MOVES[0], prompt: 7, period: 1 });
  outbox.played(first);
  outbox.played(first);
  expect(outbox.first).toEqual({ move: MOVES[1], prompt: 8, period: 1 });
});

test("a move that a partner made first leaves its prompt to the next", () => {
  const [outbox, first] = withTwoMoves("repeat");
  outbox.repeated(first);
  outbox.repeated(first);
  expect(outbox.first).toEqual({ move: MOVES[1], prompt: 7, period: 1 });
});

test("a move that was overtaken is no longer drawn, but still waits for its answer", () => {
  const [outbox, first] = withTwoMoves("b");
  expect(outbox.ahead(VIEW)).toEqual(MOVES);
  expect(outbox.ahead({ prompt: 8, period: 1 })).toEqual([MOVES[1]]);
  expect(outbox.ahead({ prompt: 7, period: 2 })).toEqual([]);
  expect(outbox.first).toBe(first);
});

test("a refusal takes back the moves of its round, and leaves those of the next", () => {
  const [outbox, first] = withTwoMoves("c");
  outbox.add("ready", 2, { prompt: 8, period: 2 });
  outbox.refused(first);
  expect(outbox.first).toEqual({ move: "ready", prompt: 8, period: 2 });
});

test("open moves are found again", () => {
  withTwoMoves("d");
  expect(new Outbox("d").ahead(VIEW)).toEqual(MOVES);
});
