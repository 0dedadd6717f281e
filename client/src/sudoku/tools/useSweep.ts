import { useRef } from "preact/hooks";

/** A drag counts a square only this near its middle, so that a diagonal one does not catch the squares beside it. */
const REACH = 0.45;

function cellUnder({ clientX: x, clientY: y }: PointerEvent): number | undefined {
  const square = document.elementFromPoint(x, y)?.closest<HTMLElement>(".cell[data-drop]");
  if (!square) return undefined;
  const { left, top, width } = square.getBoundingClientRect();
  const offCentre = Math.hypot(x - left - width / 2, y - top - width / 2);
  return offCentre < REACH * width ? Number(square.dataset.drop) : undefined;
}

/** Choosing squares by dragging over them. Without `sweep`, a drag does nothing. */
export function useSweep(sweep?: (cells: number[], extending: boolean) => void) {
  const moved = useRef(false);
  const start = (first: number, down: PointerEvent, extending: boolean) => {
    moved.current = false;
    if (!sweep || down.button !== 0) return;
    const passed = [first];
    const listening = new AbortController();
    const follow = (event: PointerEvent) => {
      const cell = event.pointerId === down.pointerId ? cellUnder(event) : undefined;
      if (cell === undefined || passed.includes(cell)) return;
      moved.current = true;
      passed.push(cell);
      sweep([...passed], extending);
    };
    addEventListener("pointermove", follow, { signal: listening.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => listening.abort(), { signal: listening.signal });
  };
  /** A drag that ends where it began also fires a click, which must not count as a tap. */
  return { start, hasMoved: () => moved.current };
}
