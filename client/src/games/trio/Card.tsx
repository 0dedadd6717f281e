import { trio } from "../../../../src/speeltafel/printing/pieces.json";
import { cornersOfCard, polygon, REACH, toward, triangle } from "./geometry";

const EDGE = triangle(REACH - 11);
const FACE_REACH = REACH - 6.5;
const TIP_LENGTH = 13;
const BADGE_SIZE = { R: 14.2, G: 14.2, B: 12.8 };

function tip(corner: number): string {
  const point = toward(corner, FACE_REACH);
  const along = (other: number) => {
    const { x, y } = toward(other, FACE_REACH);
    const share = TIP_LENGTH / (FACE_REACH * Math.sqrt(3));
    return { x: point.x + (x - point.x) * share, y: point.y + (y - point.y) * share };
  };
  return polygon([along(corner - 1), point, along(corner + 1)]);
}

interface CardProps {
  /** Without it, the back of a card. */
  card?: string;
  /** Degrees clockwise from pointing up. */
  angle?: number;
  /** How far the whole table is turned, so that the numbers still stand upright. */
  tableAngle?: number;
}

/** A card around the origin of the SVG it stands in. */
export function Card({ card, angle = 0, tableAngle = 0 }: CardProps) {
  const turned = { transform: `rotate(${angle}deg)` };
  const upright = { transform: `rotate(${-angle - tableAngle}deg)` };
  const corners = card ? cornersOfCard(card) : [];
  return (
    <>
      <g transform={`rotate(${-tableAngle}) translate(0 2.5) rotate(${tableAngle})`}>
        <polygon class="card-shadow turning" points={EDGE} style={turned} />
      </g>
      <g class="turning" style={turned}>
        <polygon class="card-edge" points={EDGE} />
        {!card && <polygon class="card-back" points={triangle(FACE_REACH - 2)} />}
        {!card && <polygon class="card-back-mark" points={triangle(FACE_REACH / 2)} />}
        {corners.map(({ colour }, corner) => (
          <polygon key={colour} points={tip(corner)} fill={trio[colour].hex} />
        ))}
        {corners.map(({ colour, value }, corner) => (
          <g key={colour} transform={`translate(${polygon([toward(corner, 21)])})`}>
            <g class="card-value turning" style={upright}>
              <path
                d={trio[colour].path}
                fill={trio[colour].hex}
                stroke={trio[colour].hex}
                transform={`scale(${BADGE_SIZE[colour]})`}
              />
              <text y="7.7" fill={trio[colour].ink}>
                {value}
              </text>
            </g>
          </g>
        ))}
      </g>
    </>
  );
}

/** A card by itself. */
export function LooseCard({ card }: { card?: string }) {
  return (
    <svg class="loose-card" viewBox="-49 -55 98 88" aria-hidden="true">
      <polygon class="card-outline" points={EDGE} />
      <Card card={card} />
    </svg>
  );
}
