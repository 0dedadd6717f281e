import type { TrioCard } from "../../../api/types";
import { Card } from "../Card";
import { cornersOf, cornersOfCard, fromRed, middleOf, type Point, turnFor } from "../geometry";

export const at = ({ x, y }: Point): string => `translate(${Math.round(x) + 0} ${Math.round(y) + 0})`;

interface LaidProps {
  cards: TrioCard[];
  tableAngle?: number;
  /** The cell of a card that has just come. */
  arriving?: string;
}

/** Cards on the table. Corners that meet have the same value, so it is written once, on their common point. */
export function Laid({ cards, tableAngle = 0, arriving }: LaidProps) {
  const values = new Map(
    cards.flatMap(({ card, cell }) =>
      cornersOf(cell).map((point, corner) => [at(point), cornersOfCard(card)[corner]?.value] as const),
    ),
  );
  return (
    <>
      {cards.map(({ card, cell }) => (
        <g key={cell} transform={at(middleOf(cell))}>
          <g class={cell === arriving ? "arriving" : undefined}>
            <Card card={fromRed(card)} angle={turnFor(card, cell)} bare />
          </g>
        </g>
      ))}
      {[...values].map(([place, value]) => (
        <g key={place} class="shared-value" transform={`${place} rotate(${-tableAngle})`}>
          <circle r="15" />
          <text y="8.4">{value}</text>
        </g>
      ))}
    </>
  );
}
