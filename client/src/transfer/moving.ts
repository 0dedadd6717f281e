/** Packing all that this browser has into one file, and merging such a file in. Nothing that is here is lost. */
import { ApiError } from "../api/errors";
import { exportTable, importTable } from "../api/transfer";
import { load, stored, storedKeys } from "../lib/storage";
import { type Attempt, attemptOn, attempts, keyOf } from "../practice/attempts";
import { addTimes, type Time } from "../practice/times";
import { addFacts, type Fact } from "../sudoku/learning";
import { addRivals, type rivalLevels, rivalList } from "../table/rivals";
import { type SavedTable, savedTable, savedTables } from "../table/saved";
import { type Everything, FORMAT, isCarried } from "./file";

const tokensOf = ({ tokens, hostToken }: SavedTable): string[] =>
  hostToken ? [hostToken, ...tokens] : tokens;

/** A refusal of one table, which need not stop the others. */
const concernsOneTable = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;

/** `left` counts the games that have to stay where they are. */
export async function pack(): Promise<{ file: Everything; left: number }> {
  const tables: Everything["tables"] = [];
  let left = 0;
  for (const saved of savedTables.value.filter((table) => tokensOf(table).length)) {
    try {
      tables.push({ saved, ...(await exportTable(saved.id, tokensOf(saved))) });
    } catch (error) {
      if (!concernsOneTable(error)) throw error;
      if (error.status !== 404) left++;
    }
  }
  const remembered = storedKeys()
    .map((key): [string, unknown] => [key, load(key, null)])
    .filter(isCarried);
  return { file: { format: FORMAT, remembered: Object.fromEntries(remembered), tables }, left };
}

function mergeRemembered({
  times = [],
  learning = [],
  rivals = {},
  attempts: begun = [],
  ...rest
}: Everything["remembered"]) {
  addTimes(times as Time[]);
  addFacts(learning as Fact[]);
  addRivals(rivalList(rivals as typeof rivalLevels.value));
  // Of two attempts on one puzzle, the one that was played on last counts, with its clock and notes.
  const newer = (begun as Attempt[]).filter(({ layout, at }) => at > (attemptOn(layout)?.at ?? 0));
  const kept = attempts.value.filter((own) => !newer.some(({ layout }) => layout === own.layout));
  attempts.value = [...newer, ...kept].sort((a, b) => b.at - a.at);
  const here = new Set(storedKeys());
  for (const [key, value] of Object.entries(rest)) {
    const wanted = key.startsWith("attempt:")
      ? newer.some((one) => key.startsWith(keyOf(one)))
      : !here.has(key);
    if (wanted) stored<unknown>(key, null).value = value;
  }
}

function list(saved: SavedTable): void {
  const own = savedTable(saved.id);
  const merged = { ...saved, ...own, tokens: [...new Set([...(own?.tokens ?? []), ...saved.tokens])] };
  const others = savedTables.value.filter((table) => table !== own);
  savedTables.value = [...others, merged].sort((a, b) => b.at - a.at);
}

export interface Unpacked {
  /** New here, or further than they were. */
  added: number;
  differing: number;
  refusals: ApiError[];
}

export async function unpack({ remembered, tables }: Everything): Promise<Unpacked> {
  const result: Unpacked = { added: 0, differing: 0, refusals: [] };
  mergeRemembered(remembered);
  for (const { saved, log } of tables) {
    try {
      const { outcome } = await importTable(saved.id, tokensOf(saved), log);
      if (outcome === "differs") result.differing++;
      else if (outcome !== "present") result.added++;
      list(saved);
    } catch (error) {
      if (!concernsOneTable(error)) throw error;
      result.refusals.push(error);
    }
  }
  return result;
}
