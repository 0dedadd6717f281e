/** One's own solving times, and the pace that follows from them. */
import { checkPuzzle } from "../api/puzzles";
import type { ColorRacer } from "../api/types";
import { stored } from "../lib/storage";
import { savedTable } from "../table/saved";
import { Problem } from "../texts/errors";
import { t } from "./texts";

export interface Time {
  /** The table it was played at. */
  id: string;
  at: number;
  ms: number;
  /** The seconds that a typical person takes for that puzzle. */
  effort: number;
  level: number;
  hints: number;
  /** "practice", or the date of a daily card. */
  occasion?: string;
}

const FORMAT = "speeltafel-times/1";
const RECENT = 7;
/** People who are new here are mostly slower than the keen solvers whom effort was measured on. */
const FIRST_GUESS = 1.5;
const LATEST_DATE = 8.64e15;

export const times = stored<Time[]>("times", []);

/** Adds those that are new, and says how many that were. */
export function addTimes(offered: Time[]): number {
  const before = times.value.length;
  const byId = new Map([...offered, ...times.value].map((time) => [time.id, time]));
  times.value = [...byId.values()].sort((a, b) => a.at - b.at);
  return byId.size - before;
}

export async function noteTime(id: string, { layout, ms, hints }: ColorRacer): Promise<void> {
  if (!layout || !ms || times.value.some((time) => time.id === id)) return;
  // If this fails, the time is noted when the result is opened again.
  const puzzle = await checkPuzzle(layout).catch(() => null);
  if (!puzzle) return;
  const { effort, level } = puzzle;
  addTimes([{ id, at: Date.now(), ms, hints, effort, level, occasion: savedTable(id)?.occasion }]);
}

export const paceOf = ({ ms, effort }: Time): number => ms / 1000 / effort;

/** The latest times, without hinted ones if there are others. */
export function telling(all: Time[]): Time[] {
  const unaided = all.slice(-3 * RECENT).filter(({ hints }) => !hints);
  return (unaided.length ? unaided : all).slice(-RECENT);
}

/** The effort of a puzzle that takes this player `minutes`. A median, so one tea break changes nothing. */
export function effortFor(minutes: number, all: Time[]): number {
  const paces = telling(all)
    .map(paceOf)
    .sort((a, b) => a - b);
  const middle = (paces.length - 1) / 2;
  const [low = FIRST_GUESS, high = FIRST_GUESS] = [paces[Math.floor(middle)], paces[Math.ceil(middle)]];
  return (minutes * 60) / Math.sqrt(low * high);
}

export const exported = (): object => ({ format: FORMAT, times: times.value });

function checked(entry: unknown, index: number): Time {
  const { id, at, ms, effort, level, hints, occasion } = (entry ?? {}) as Time;
  const positive = [at, ms, effort].every(
    (value) => Number.isFinite(value) && value > 0 && value < LATEST_DATE,
  );
  const whole = Number.isInteger(hints) && hints >= 0 && [1, 2, 3, 4, 5].includes(level);
  if (typeof id !== "string" || !positive || !whole) throw new Problem(t("badTime", { n: index + 1 }));
  return { id, at, ms, effort, level, hints, occasion: typeof occasion === "string" ? occasion : undefined };
}

export function readTimes(text: string): Time[] {
  let file: { format?: unknown; times?: unknown } | null = null;
  try {
    file = JSON.parse(text);
  } catch {
    // Not JSON, so not ours: said below.
  }
  if (file?.format !== FORMAT || !Array.isArray(file.times)) throw new Problem(t("notTimes"));
  return file.times.map(checked);
}
