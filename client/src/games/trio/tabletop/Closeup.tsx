import type { TrioCard } from "../../../api/types";
import { middleOf } from "../geometry";
import { Laid } from "./Laid";
import { HeldCard, type Laying } from "./Marks";

const SHOWN = 230;

/** The table around a card that is held over its place, or without one around the newest card. */
export function Closeup({ cards, held }: { cards: TrioCard[]; held?: Laying }) {
  const { x, y } = middleOf(held?.cell ?? cards.at(-1)?.cell ?? "0,0");
  return (
    <svg class="closeup" viewBox={`${x - SHOWN / 2} ${y - SHOWN / 2} ${SHOWN} ${SHOWN}`} aria-hidden="true">
      <g>
        <Laid cards={cards} />
      </g>
      {held && <HeldCard {...held} tableAngle={0} />}
    </svg>
  );
}
