/** What lies on the felt: cards, lit places and the points of corners. */
import { signed } from "../../../lib/format";
import { angleOf, cornersOf, middleOf, polygon, REACH, triangle } from "../geometry";
import { cellWords, t } from "../texts";
import { at, Laid } from "./Laid";

/** A card as it is turned on a cell, with each corner's points if those are known. */
export interface Laying {
  card: string;
  cell: string;
  corners?: number[] | null;
}

export interface Place {
  cell: string;
  /** The most that the picked card scores here; null when the table plays without that help. */
  points: number | null;
}

type OnTable<Props> = Props & { tableAngle: number };

/** A corner's points stand inside the card, clear of the numbers on its corners. */
const POINTS_REACH = 24;

/** A card that is not laid (yet), held over its place. */
export function HeldCard({ card, cell, tableAngle }: OnTable<Laying>) {
  return (
    <g class="held-card">
      <polygon class="held-glow" points={polygon(cornersOf(cell))} />
      <Laid cards={[{ card, cell }]} tableAngle={tableAngle} arriving={cell} />
    </g>
  );
}

export function CornerPoints({ cell, corners, tableAngle }: OnTable<Laying>) {
  return cornersOf(cell, POINTS_REACH).map((point, corner) => {
    const points = corners?.[corner];
    if (!points) return null;
    return (
      <g key={corner} transform={`${at(point)} rotate(${-tableAngle})`}>
        <g class="corner-points" style={{ animationDelay: `${250 + corner * 120}ms` }}>
          <circle r="15" />
          <text y="6">{signed(points)}</text>
        </g>
      </g>
    );
  });
}

interface PlaceMarkProps extends OnTable<Place> {
  onFocus(): void;
  onChoose(): void;
}

export function PlaceMark({ cell, points, tableAngle, onFocus, onChoose }: PlaceMarkProps) {
  const onKey = (event: KeyboardEvent) => {
    const mark = event.currentTarget as SVGElement;
    if (event.key === "Enter" || event.key === " ") onChoose();
    else if (event.key.startsWith("Arrow")) {
      const marks = [...(mark.ownerSVGElement?.querySelectorAll<SVGElement>(".place") ?? [])];
      const step = ["ArrowLeft", "ArrowUp"].includes(event.key) ? -1 : 1;
      marks.at((marks.indexOf(mark) + step) % marks.length)?.focus({ preventScroll: true });
    } else return;
    event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      class="place"
      role="button"
      tabindex={0}
      aria-label={t(points === null ? "placeHere" : "placeFor", { cell: cellWords(cell), n: points })}
      data-drop={cell}
      transform={at(middleOf(cell))}
      onFocusIn={onFocus}
      // Focus pans to a place near the edge, which would pull it from under the finger.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onChoose}
      onKeyDown={onKey}
    >
      <polygon class="place-reach" points={triangle(REACH)} transform={`rotate(${angleOf(cell)})`} />
      <polygon class="place-glow" points={triangle(REACH - 9)} transform={`rotate(${angleOf(cell)})`} />
      {points !== null && (
        <text y="9" transform={`rotate(${-tableAngle})`}>
          {signed(points)}
        </text>
      )}
    </g>
  );
}
