/** The puzzles of a file, to work through. Which are solved follows from the times. */
import type { CheckedPuzzle } from "../../api/types";
import { go } from "../../lib/router";
import { newId } from "../../store/device";
import { own } from "../../store/own";
import type { Item } from "../../store/shapes";
import { type Attempt, openSolo } from "../attempts";
import { t } from "../texts";
import { times } from "../times";

export type Collection = Item<"collections">;

/** The numbers, from 1, of its puzzles that are solved. */
export const solvedIn = ({ id }: Collection): Set<number> =>
  new Set(
    times.value.flatMap(({ from }) => (from?.startsWith(`${id}:`) ? [Number(from.split(":")[1])] : [])),
  );

export const openFrom = ({ id, name, layouts }: Collection, number: number): Promise<void> =>
  openSolo(layouts[number - 1] ?? "", { from: `${id}:${number}`, name: `${name} · ${number}` });

/** The first unsolved one after that number, or else before it. */
export function nextIn(collection: Collection, after = 0): number | undefined {
  const solved = solvedIn(collection);
  const open = collection.layouts.map((_, index) => index + 1).filter((number) => !solved.has(number));
  return open.find((number) => number > after) ?? open[0];
}

export function openerOfNext({ from = "" }: Attempt): (() => Promise<void>) | undefined {
  const [id = "", number] = from.split(":");
  const collection = own("collections").get(id);
  const next = collection && nextIn(collection, Number(number));
  return next ? () => openFrom(collection, next) : undefined;
}

/** Opens a puzzle of one's own. A file with several becomes a collection, once. */
export async function bring({ layout, layouts }: CheckedPuzzle, fileName?: string): Promise<void> {
  if (layouts.length < 2) return openSolo(layout, { name: fileName ?? t("ownPuzzle") });
  const known = own("collections").items.value.find((one) => `${one.layouts}` === `${layouts}`);
  const id = known?.id ?? newId();
  if (!known) own("collections").put({ id, name: fileName ?? t("ownPuzzles"), layouts });
  go(`collection/${id}`);
}
