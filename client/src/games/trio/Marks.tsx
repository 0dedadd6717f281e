/** What lies on the felt: cards, lit places and the points of corners. */
import { classes, signed } from "../../lib/format";
import { Card } from "./Card";
import {
  angleOf,
  cornersOf,
  fromRed,
  middleOf,
  type Point,
  polygon,
  REACH,
  triangle,
  turnFor,
} from "./geometry";
import { cellWords, t } from "./texts";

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

const at = (point: Point): string => `translate(${polygon([point])})`;

export function LaidCard({
  card,
  cell,
  tableAngle,
  newest,
  held,
}: OnTable<Laying> & { newest?: boolean; held?: boolean }) {
  return (
    <g transform={at(middleOf(cell))} class={classes(held && "held-card")}>
      <g class={classes((newest || held) && "arriving")}>
        <Card card={fromRed(card)} angle={turnFor(card, cell)} tableAngle={tableAngle} />
        {(newest || held) && (
          <polygon class="newest" points={triangle(REACH - 2)} transform={`rotate(${angleOf(cell)})`} />
        )}
      </g>
    </g>
  );
}

export function CornerPoints({ cell, corners, tableAngle }: OnTable<Laying>) {
  return cornersOf(cell).map((point, corner) => {
    const points = corners?.[corner];
    if (!points) return null;
    return (
      <g key={corner} transform={`${at(point)} rotate(${-tableAngle})`}>
        <g class="corner-points" style={{ animationDelay: `${250 + corner * 120}ms` }}>
          <circle r="14" />
          <text y="5.5">{signed(points)}</text>
        </g>
      </g>
    );
  });
}

interface PlaceMarkProps extends OnTable<Place> {
  onChoose(): void;
  /** The keyboard has come here, so it must be in view. */
  onReached(): void;
}

export function PlaceMark({ cell, points, tableAngle, onChoose, onReached }: PlaceMarkProps) {
  const onKey = (event: KeyboardEvent) => {
    const mark = event.currentTarget as SVGElement;
    if (event.key === "Enter" || event.key === " ") onChoose();
    else if (event.key.startsWith("Arrow")) {
      const marks = [...(mark.parentNode?.querySelectorAll<SVGElement>(".place") ?? [])];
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
      onClick={onChoose}
      onKeyDown={onKey}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && onReached()}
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
