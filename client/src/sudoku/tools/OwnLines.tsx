import type { Layer } from "../../store/shapes";
import { centreSpot, cornerSpot, type Point } from "../board/spots";
import type { Shape } from "../grid";
import { bow, pointIn, viewBoxOf } from "../hints/Drawing";

interface OwnLinesProps {
  shape: Shape;
  marks: Layer;
  corners: Layer;
  lines?: Layer;
}

/** The lines that a solver has drawn between notes. One whose note is gone is out of sight until that is back. */
export function OwnLines({ shape, marks, corners, lines = {} }: OwnLinesProps) {
  const pointOf = (note: string): Point[] => {
    const [cell = 0, digit = 0] = note.split(".").map(Number);
    const [digits = [], spot] = marks[cell]?.includes(digit)
      ? [marks[cell], centreSpot]
      : [corners[cell], cornerSpot];
    return digits.includes(digit) ? [pointIn(shape, cell, spot(digits.indexOf(digit), digits.length))] : [];
  };
  return (
    <svg class="drawing" viewBox={viewBoxOf(shape)} aria-hidden="true">
      {Object.entries(lines).map(([key, [kind]]) => {
        const [from, to] = key.split("-").flatMap(pointOf);
        return from && to && <path key={key} class={kind === 1 ? "link" : "link weak"} d={bow(from, to)} />;
      })}
    </svg>
  );
}
