/** Which part of the table is in view. Pure sums; `useCamera` adds fingers and wheels. */
import type { Box, Point } from "./geometry";

/** The table point in the middle of the view, and pixels for each table unit. */
export interface Camera extends Point {
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Below this a card is hard to hit with a finger, and its numbers are hard to read. */
export const READABLE_ZOOM = 0.66;
const ZOOM_RANGE = [0.15, 2.5] as const;
/** However few cards there are, this much of the table shows, so that the band can be made out. */
const LEAST_SHOWN = 330;
const MARGIN = 14;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export function fitting(box: Box, size: Size): Camera {
  const zoom = Math.min(
    (size.width - 2 * MARGIN) / (box.right - box.left),
    (size.height - 2 * MARGIN) / (box.bottom - box.top),
  );
  return {
    x: (box.left + box.right) / 2,
    y: (box.top + box.bottom) / 2,
    zoom: clamp(
      zoom,
      ZOOM_RANGE[0],
      Math.max(READABLE_ZOOM, Math.min(size.width, size.height) / LEAST_SHOWN),
    ),
  };
}

/** The whole table if that is readable; else as much of it as fits around `focus`. */
export function following(table: Box, focus: Point, size: Size): Camera {
  const whole = fitting(table, size);
  if (whole.zoom >= READABLE_ZOOM) return whole;
  const along = (wanted: number, low: number, high: number, pixels: number) => {
    const half = (pixels / 2 - MARGIN) / READABLE_ZOOM;
    return high - low <= 2 * half ? (low + high) / 2 : clamp(wanted, low + half, high - half);
  };
  return {
    x: along(focus.x, table.left, table.right, size.width),
    y: along(focus.y, table.top, table.bottom, size.height),
    zoom: READABLE_ZOOM,
  };
}

/** In pixels from the middle of the view. */
export const onScreen = (point: Point, camera: Camera): Point => ({
  x: (point.x - camera.x) * camera.zoom,
  y: (point.y - camera.y) * camera.zoom,
});

export function inView(point: Point, camera: Camera, size: Size, margin = 20): boolean {
  const { x, y } = onScreen(point, camera);
  return Math.abs(x) <= size.width / 2 - margin && Math.abs(y) <= size.height / 2 - margin;
}

/** Zooms by `factor` and carries what lay under `from` to `to` (pixels from the middle), within `bounds`. */
export function moved(camera: Camera, from: Point, to: Point, factor: number, bounds: Box): Camera {
  const zoom = clamp(camera.zoom * factor, ...ZOOM_RANGE);
  return {
    x: clamp(camera.x + from.x / camera.zoom - to.x / zoom, bounds.left, bounds.right),
    y: clamp(camera.y + from.y / camera.zoom - to.y / zoom, bounds.top, bounds.bottom),
    zoom,
  };
}
