import { trio } from "../../../../src/speeltafel/games/pieces.json";
import { cornersOfCard, polygon, REACH, SIDE, toward, triangle } from "./geometry";

const EDGE = triangle(REACH);
const VALUE_REACH = REACH - 27;

interface CardProps {
  /** The card whose face is drawn; without one, the back is. */
  card?: string;
  /** Degrees clockwise from pointing up. */
  angle?: number;
  /** On the table, corners that meet share one number, which is drawn over them. */
  bare?: boolean;
}

/** A card around the origin of the SVG it stands in. Each colour has its own rim: round, pointed or straight. */
export function Card({ card, angle = 0, bare }: CardProps) {
  const corners = card ? cornersOfCard(card) : [];
  return (
    <g class="turning" style={{ transform: `rotate(${angle}deg)` }}>
      <polygon class={card ? "card-face" : "card-back"} points={EDGE} />
      {!card && <polygon class="card-back-mark" points={triangle(REACH / 2)} />}
      {corners.map(({ colour }, corner) => (
        <path
          key={colour}
          d={trio[colour].path}
          fill={trio[colour].hex}
          transform={`rotate(${corner * 120}) translate(0 ${-REACH}) scale(${SIDE})`}
        />
      ))}
      <polygon class="card-edge" points={EDGE} />
      {!bare &&
        corners.map(({ colour, value }, corner) => (
          <g key={colour} transform={`translate(${polygon([toward(corner, VALUE_REACH)])})`}>
            <text class="card-value" y="9.5" fill={trio[colour].ink}>
              {value}
            </text>
          </g>
        ))}
    </g>
  );
}

/** A card by itself. */
export function LooseCard({ card }: { card?: string }) {
  return (
    <svg class="loose-card" viewBox="-52 -60 104 91" aria-hidden="true">
      <Card card={card} />
    </svg>
  );
}
