import type { TrioBand } from "../../../api/types";
import { HEIGHT, type Point, rotated, SIDE } from "../geometry";

/** The way each direction runs, in degrees clockwise from level. */
const RUNS = { level: 0, rising: -60, falling: 60 };

/** One point on the direction's line number `line`. */
const pointOn = (direction: TrioBand["direction"], line: number): Point =>
  direction === "level" ? { x: 0, y: line * HEIGHT } : { x: line * SIDE, y: 0 };

/** The corners of the strip in which cards may lie, `reach` long to either side. */
export function stripOf({ direction, low, high }: TrioBand, reach: number): Point[] {
  const run = rotated({ x: reach, y: 0 }, RUNS[direction]);
  const along = ({ x, y }: Point, way: 1 | -1) => ({ x: x + way * run.x, y: y + way * run.y });
  const [near, far] = [pointOn(direction, low), pointOn(direction, high)];
  return [along(near, -1), along(near, 1), along(far, 1), along(far, -1)];
}

/** Once one direction is left, the table turns so that the band runs the way that the screen is held. */
export function tableAngle(band: TrioBand[], upright: boolean): number {
  const [only] = band;
  if (!only || band.length > 1) return 0;
  const runs = RUNS[only.direction];
  return (upright ? (runs < 0 ? -90 : 90) : 0) - runs;
}
