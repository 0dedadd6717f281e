/**
 * Puzzles that are solved alone. They live in the person's store, so that neither a move nor a solve needs the server.
 *
 * An attempt's id is `{attempt}@{device}`, and only that device changes it. Another one plays on under its own id and
 * removes the version that it started from. So if two devices both play on while apart, both versions stay.
 */
import { computed, signal } from "@preact/signals";
import { checkPuzzle, newPuzzle } from "../api/puzzles";
import type { CheckedPuzzle, Technique } from "../api/types";
import { go } from "../lib/router";
import { deviceId, newId } from "../store/device";
import { type NotePad, own } from "../store/own";
import type { Item } from "../store/shapes";
import { puzzlePath, shapeOf, withDigit } from "../sudoku/grid";
import { noteFact } from "../sudoku/stars/learning";
import { dailyTime } from "./days";
import { furthest, isUntouched } from "./furthest";
import { noteTime, times } from "./times";

const KEPT = { solved: 30, untouched: 100 };

export type Attempt = Item<"puzzles">;
type Purpose = Pick<Attempt, "occasion" | "technique" | "from" | "name">;

/** The latest first. A layout has several only if it was played on in different ways on two devices. */
export const attempts = computed(() => furthest(own("puzzles").items.value));

/** The pages of the tasks that are set for the person in use. */
export const tasksNow = signal<string[]>([]);

export const attemptOn = (layout: string) => attempts.value.find((attempt) => attempt.layout === layout);
export const isSolved = ({ board, solution }: Attempt): boolean => board === solution;
export const unfinished = (): Attempt[] => attempts.value.filter((attempt) => !isSolved(attempt));
export const isBegun = (date: string): boolean => unfinished().some(({ occasion }) => occasion === date);

/** It is the same on each device, and is also the id of its time. */
export const lastingId = ({ id }: Attempt): string => id.split("@")[0] ?? id;

const isForTask = ({ layout, technique }: Attempt): boolean =>
  [puzzlePath(layout), `learn/${technique}`].some((page) => tasksNow.value.includes(page));

const withdraw = (attempt: Attempt): void => own("puzzles").withdraw(attempt, { task: attempt.task });

/** Versions that are out of sight because another includes them would come back once that other changes. */
function dropIncluded(layout: string): void {
  const shown = attempts.value;
  for (const other of own("puzzles").items.value)
    if (other.layout === layout && !shown.includes(other)) withdraw(other);
}

export function forget(attempt: Attempt): void {
  dropIncluded(attempt.layout);
  withdraw(attempt);
}

/** Stores an attempt as the latest, which is the one that its puzzle's address opens. */
export function keep(attempt: Attempt): void {
  dropIncluded(attempt.layout);
  const shelf = own("puzzles");
  const ownId = `${lastingId(attempt)}@${deviceId()}`;
  const isTaken = ownId !== attempt.id && shelf.get(ownId);
  const id = isTaken ? `${newId()}@${deviceId()}` : ownId;
  shelf.put(
    { ...attempt, id, task: attempt.task || isForTask(attempt) || undefined },
    attemptOn(attempt.layout),
  );
  if (id !== attempt.id && shelf.get(attempt.id)) withdraw(attempt);
}

/** Changes the attempt on a layout as it is now, which may be newer than the one that a page has drawn. */
export function change(layout: string, changes: Partial<Attempt>): void {
  const attempt = attemptOn(layout);
  if (attempt) keep({ ...attempt, ...changes });
}

export const notesOn = (layout: string): NotePad => ({
  read: () => attemptOn(layout) ?? {},
  change: (changes) => change(layout, changes),
});

/** Starts afresh, in place of any earlier attempt on this layout, or from the `board` of a game that was played. */
export function begin(
  puzzle: Pick<CheckedPuzzle, "layout" | "solution" | "level" | "effort"> & Purpose,
  board?: string,
): void {
  const { layout, solution, level, effort, occasion, technique, from, name } = puzzle;
  const earlier = attemptOn(layout);
  // Whoever has seen the puzzle has had time to think, pieces laid or not. And a hint cannot be unseen.
  const headStart = !!(board || earlier || dailyTime(times.value, occasion)) || undefined;
  const hints = earlier && !isSolved(earlier) ? earlier.hints : 0;
  if (earlier) forget(earlier);
  const fresh = { id: newId(), at: 0, ms: 0, board: board ?? layout, hints, found: [], headStart };
  keep({ layout, solution, level, effort, occasion, technique, from, name, ...fresh });
  attempts.value.filter(isSolved).slice(KEPT.solved).forEach(forget);
  attempts.value
    .filter((one) => isUntouched(one) && !one.name)
    .slice(KEPT.untouched)
    .forEach(forget);
}

/** Makes sure that there is an attempt on this layout. */
export async function prepare(layout: string, purpose: Purpose = {}): Promise<void> {
  const earlier = attemptOn(layout);
  if (!earlier) begin({ ...(await checkPuzzle(layout)), ...purpose });
  else if (!isSolved(earlier)) keep({ ...earlier, ...purpose });
  else if ((purpose.occasion && !earlier.occasion) || (purpose.from && purpose.from !== earlier.from))
    begin({ ...earlier, ...purpose });
}

/** Goes to solve a layout alone. With `board` it starts afresh from there, and those pieces can be taken back. */
export async function openSolo(
  layout: string,
  { board, ...purpose }: Purpose & { board?: string } = {},
): Promise<void> {
  if (board) begin({ ...(await checkPuzzle(layout)), ...purpose }, board);
  else await prepare(layout, purpose);
  go(puzzlePath(layout));
}

export const openPuzzleFor = async (technique: Technique): Promise<void> =>
  openSolo((await newPuzzle({ technique })).layout, { technique });

/** Lays a piece, or with 0 takes it back. The last piece and its time are stored in one go. */
export function setPiece(layout: string, cell: number, digit: number, ms: number): void {
  const attempt = attemptOn(layout);
  if (!attempt) return;
  const isNews = attempt.solution[cell] === `${digit}` && !attempt.found.some(([, other]) => other === cell);
  const found: Attempt["found"] = isNews ? [...attempt.found, [ms, cell]] : attempt.found;
  const next = { ...attempt, ms, found, board: withDigit(attempt.board, cell, digit) };
  if (isSolved(next)) {
    const { effort, level, hints, headStart, finished, from, occasion = "practice", technique } = next;
    const { size } = shapeOf(layout);
    const id = lastingId(next);
    noteTime({
      id,
      at: Date.now(),
      ms: Math.max(1, ms),
      effort,
      level,
      hints,
      occasion,
      headStart,
      finished,
      from,
      ...(size < 9 && { size }),
    });
    if (technique) noteFact(technique, "puzzle", id);
  }
  keep(next);
}

export function countHint(layout: string): void {
  const attempt = attemptOn(layout);
  if (attempt && attempt.hinted !== attempt.board)
    keep({ ...attempt, hints: attempt.hints + 1, hinted: attempt.board });
}
