import type { TrioMove, TrioView } from "../../api/types";
import { sum } from "../../lib/format";
import { common } from "../../texts/texts";
import type { Laying } from "./tabletop/Marks";
import { cardWords, cellWords, t } from "./texts";

const WITHOUT_A_CARD = { draw: "drew", pass: "passed", stop: "stopped" } as const;

/** A card's points as a sum: "4 + 2 = 6 points". */
export function sumWords(corners: number[]): string {
  const scoring = corners.filter(Boolean);
  const total = common("points", { n: sum(corners) });
  return scoring.length > 1 ? `${scoring.join(" + ")} = ${total}` : total;
}

export const newsOf = ({ kind, corners }: TrioMove, name: string): string =>
  kind === "lay" ? t("laid", { name, sum: sumWords(corners) }) : t(WITHOUT_A_CARD[kind], { name });

/** A move in words that name the card and its place, for those who cannot see it arrive. */
export function spokenNewsOf(move: TrioMove, name: string): string {
  const { card, cell, corners } = move;
  if (!card || !cell) return newsOf(move, name);
  return t("laidWhere", {
    name,
    card: cardWords(card),
    cell: cellWords(cell),
    n: common("points", { n: sum(corners) }),
  });
}

export function lastLaying({ recent }: TrioView): Laying | undefined {
  const { card, cell, corners } = recent.filter(({ kind }) => kind === "lay").at(-1) ?? {};
  return card && cell ? { card, cell, corners } : undefined;
}
