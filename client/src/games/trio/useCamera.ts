import { useRef, useState } from "preact/hooks";
import { swallowNextClick } from "../../lib/drag";
import { type Camera, moved } from "./camera";
import type { Box, Point } from "./geometry";

const TAP_DISTANCE = 8;

function middleAndSpread(fingers: Map<number, Point>): [Point, number] {
  const [a = { x: 0, y: 0 }, b = a] = [...fingers.values()];
  return [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.hypot(a.x - b.x, a.y - b.y) || 1];
}

/** Follows `automatic` until someone pans or pinches, and again after `follow()`. */
export function useCamera(automatic: Camera, bounds: Box) {
  const [manual, setManual] = useState<{ camera: Camera; gliding: boolean } | null>(null);
  const gesture = useRef({ fingers: new Map<number, Point>(), travelled: 0 }).current;

  const steer = (from: Point, to: Point, factor: number, gliding = false) =>
    setManual((now) => ({ camera: moved(now?.camera ?? automatic, from, to, factor, bounds), gliding }));

  const where = (event: MouseEvent): Point => {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  };

  const lift = (event: PointerEvent) => {
    if (gesture.fingers.delete(event.pointerId) && gesture.travelled > TAP_DISTANCE) swallowNextClick();
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) {
        gesture.fingers.clear();
        gesture.travelled = 0;
      }
      gesture.fingers.set(event.pointerId, where(event));
    },
    onPointerMove(event: PointerEvent) {
      if (!gesture.fingers.has(event.pointerId) || !event.buttons) return;
      const [from, spreadBefore] = middleAndSpread(gesture.fingers);
      gesture.fingers.set(event.pointerId, where(event));
      const [to, spread] = middleAndSpread(gesture.fingers);
      gesture.travelled += Math.hypot(to.x - from.x, to.y - from.y) + Math.abs(spread - spreadBefore);
      if (gesture.travelled <= TAP_DISTANCE) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      steer(from, to, spread / spreadBefore);
    },
    // Or Chrome takes the end of a quick pan for a fling, and spends the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => gesture.travelled > TAP_DISTANCE && event.preventDefault(),
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event: WheelEvent) {
      event.preventDefault();
      steer(where(event), where(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)));
    },
  };

  return {
    camera: manual?.camera ?? automatic,
    gliding: manual?.gliding ?? true,
    following: manual === null,
    handlers,
    follow: () => setManual(null),
    glideTo: (camera: Camera) => setManual({ camera, gliding: true }),
    nudge: (by: Point, factor = 1) => steer({ x: 0, y: 0 }, by, factor, true),
  };
}
