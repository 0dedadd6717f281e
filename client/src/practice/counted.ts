import { listed } from "../lib/format";
import { shelfOf } from "../store/shelf";
import { catalogue } from "../texts/catalogue";

const t = catalogue({
  games: ["{n} {n|game|games}", "{n} {n|spel|spellen}"],
  puzzles: ["{n} {n|puzzle|puzzles}", "{n} {n|puzzel|puzzels}"],
  times: ["{n} {n|time|times}", "{n} {n|tijd|tijden}"],
  stars: ["{n} {n|star|stars}", "{n} {n|ster|sterren}"],
  facts: ["{n} {n|exercise|exercises}", "{n} {n|oefening|oefeningen}"],
});

const KINDS = ["games", "puzzles", "times", "stars", "facts"] as const;

export type Counts = Partial<Record<(typeof KINDS)[number], number | unknown[]>>;

export const workOf = (person: string): Counts => ({
  games: shelfOf(person, "seats").items.value,
  puzzles: shelfOf(person, "puzzles").items.value,
  times: shelfOf(person, "times").items.value,
  facts: shelfOf(person, "learning").items.value,
});

/** "2 puzzles and 1 time". It is empty if there is none of anything. */
export const counted = (counts: Counts): string =>
  listed(
    KINDS.flatMap((kind) => {
      const count = counts[kind] ?? 0;
      const n = typeof count === "number" ? count : count.length;
      return n ? [t(kind, { n })] : [];
    }),
  );
