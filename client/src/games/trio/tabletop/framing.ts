/** Which part of the table is on the screen. Points are those of the table once it is turned. */
import { boxAround, type Point } from "../geometry";

export interface Size {
  width: number;
  height: number;
}

/** A point of the table is drawn at `k` times its place, plus `x` and `y`. */
export interface Frame extends Point {
  k: number;
}

export type Box = ReturnType<typeof boxAround>;

/** Room for the numbers that stand on the rim. */
const MARGIN = 19;
/** However few cards there are, this much of the table shows, so that the band can be made out. */
const LEAST_SHOWN = 300;
/** A corner's number is 24 high on the table. At this zoom it has seven eighths of the page's text size. */
export const legibleZoom = (textSize: number): number => (0.88 * textSize) / 24;

export const withMargin = ({ low, high }: Box): Box => ({
  low: { x: low.x - MARGIN, y: low.y - MARGIN },
  high: { x: high.x + MARGIN, y: high.y + MARGIN },
});

export const zoomToFit = ({ low, high }: Box, { width, height }: Size): number =>
  Math.min(width / (high.x - low.x), height / (high.y - low.y));

/** Puts `middle` in the middle, as far as that leaves no more felt in sight than it must. */
export function centredOn(middle: Point, k: number, whole: Box, size: Size): Frame {
  const shift = (axis: "x" | "y", room: number) => {
    const [low, high] = [whole.low[axis] * k, whole.high[axis] * k];
    if (high - low <= room) return (room - low - high) / 2;
    return Math.min(-low, Math.max(room - high, room / 2 - middle[axis] * k));
  };
  return { x: shift("x", size.width), y: shift("y", size.height), k };
}

/** The whole table if that is legible. Otherwise the first of `wanted`, with as many of the others as fit beside it. */
export function frameFor(whole: Box, wanted: Point[][], size: Size, leastZoom: number): Frame {
  const largest = Math.min(size.width, size.height) / LEAST_SHOWN;
  const k = Math.max(leastZoom, Math.min(zoomToFit(whole, size), largest));
  const fits = (points: Point[]) => zoomToFit(withMargin(boxAround(points)), size) >= k;
  const shown: Point[] = [];
  for (const more of wanted) if (!shown.length || fits([...shown, ...more])) shown.push(...more);
  const { low, high } = boxAround(shown);
  return centredOn({ x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 }, k, whole, size);
}

/** The part of the table that a frame shows. */
export const inSight = ({ x, y, k }: Frame, { width, height }: Size): Box => ({
  low: { x: -x / k, y: -y / k },
  high: { x: (width - x) / k, y: (height - y) / k },
});
