import { type Point, polygon } from "../geometry";
import type { Box } from "./framing";

interface OverviewProps {
  whole: Box;
  shown: Box;
  /** The corners of each card, and of each place that is lit. */
  cards: Point[][];
  places: Point[][];
  onPoint(point: Point): void;
}

const sides = ({ low, high }: Box) => ({ x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y });

/** The whole band in small, with a frame around the part that is in sight. */
export function Overview({ whole, shown, cards, places, onPoint }: OverviewProps) {
  const point = ({ currentTarget, clientX, clientY }: MouseEvent) =>
    onPoint(
      new DOMPoint(clientX, clientY).matrixTransform(
        (currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
      ),
    );
  const outline = (all: Point[][]) => all.map((corners) => `M${polygon(corners)}z`).join("");
  return (
    // The buttons at the ends, and the lit places themselves, do the same for a keyboard.
    <svg
      class="overview"
      viewBox={Object.values(sides(whole)).join(" ")}
      aria-hidden="true"
      onPointerDown={point}
    >
      <path class="overview-cards" d={outline(cards)} />
      <path class="overview-places" d={outline(places)} />
      <rect {...sides(shown)} rx="30" />
    </svg>
  );
}
