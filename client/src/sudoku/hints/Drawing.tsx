import type { Candidate, HintPage } from "../../api/types";
import { fixedSpot, type Point } from "../board/spots";
import type { Shape } from "../grid";

const CELL = 30;
const RING = 5.1;

/** A point of a cell, in the drawing's own measure. */
export const pointIn = ({ columnOf, rowOf }: Shape, cell: number, [x, y]: Point = [0.5, 0.5]): Point => [
  (columnOf(cell) + x) * CELL,
  (rowOf(cell) + y) * CELL,
];

export const viewBoxOf = ({ size }: Shape): string => `0 0 ${size * CELL} ${size * CELL}`;

/** A slight bow, so that links along one line stay apart and miss the notes between their ends. */
export function bow([x, y]: Point, [toX, toY]: Point): string {
  const length = Math.hypot(toX - x, toY - y);
  const aside = Math.min(0.9, 12 / length);
  const [viaX, viaY] = [(x + toX) / 2 + (toY - y) * aside, (y + toY) / 2 - (toX - x) * aside];
  const offRing = ([fromX, fromY]: Point) => {
    const share = RING / Math.hypot(viaX - fromX, viaY - fromY);
    return `${fromX + (viaX - fromX) * share} ${fromY + (viaY - fromY) * share}`;
  };
  return `M${offRing([x, y])}Q${viaX} ${viaY} ${offRing([toX, toY])}`;
}

const cross = ([x, y]: Point, r: number) =>
  `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;

/** What a hint's page draws over the cells: the links of a chain, and crosses. */
export function Drawing({ shape, page: { links, barred, struck } }: { shape: Shape; page: HintPage }) {
  const spotOf = ({ cell, digit }: Candidate) => pointIn(shape, cell, fixedSpot(shape, digit));
  return (
    <svg class="drawing" viewBox={viewBoxOf(shape)} aria-hidden="true">
      {links.map((link, index) => (
        <path
          key={index}
          class={link.strong ? "link" : "link weak"}
          d={bow(spotOf(link.start), spotOf(link.end))}
        />
      ))}
      <path class="bar-cross" d={barred.map((cell) => cross(pointIn(shape, cell), 7)).join("")} />
      <path class="strike" d={struck.map((note) => `M${spotOf(note)}m-4.6 4.6l9.2-9.2`).join("")} />
    </svg>
  );
}
