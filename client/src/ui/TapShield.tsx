/**
 * A tap must not hit what has just appeared under the finger. So for a moment after each tap, an invisible
 * shield lies where that tap was. A control that is meant to be tapped in a row opts out with `data-repeats`.
 */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Longer than a double tap, and shorter than it takes to read a new button. */
const SHIELD_MS = 350;
/** How far a second tap may stray from the first; less than half a sudoku square. */
const STRAY_PX = 14;
const CONTROLS = "button, a, summary, dialog, [role=button], [role=gridcell]";

type Area = Record<"left" | "top" | "width" | "height", string>;

const shielded = signal<Area | null>(null);

const cover = (area: Area) => (shielded.value = area);

export function shieldEachTap(): void {
  addEventListener("click", shieldTap, { capture: true });
}

function shieldTap({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const byKeyboard = detail === 0;
  const control = target instanceof Element && !target.matches(".tap-shield") && target.closest(CONTROLS);
  if (byKeyboard || !control || control.hasAttribute("data-repeats")) return;
  const isDialog = control instanceof HTMLDialogElement;
  if (isDialog && control !== target) return; // only its backdrop is a control
  const box = isDialog ? new DOMRect(x, y) : control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - STRAY_PX), Math.min(box.top, y - STRAY_PX)];
  const [right, bottom] = [Math.max(box.right, x + STRAY_PX), Math.max(box.bottom, y + STRAY_PX)];
  cover({ left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` });
}

/** For a screen that can come unasked, while a finger is on its way to the one before. */
export function useShieldOnArrival(): void {
  useLayoutEffect(() => void cover({ left: "0", top: "0", width: "100%", height: "100%" }), []);
}

export function TapShield() {
  const element = useRef<HTMLDivElement>(null);
  const area = shielded.value;
  // Timed from when it is drawn, which on a slow phone is well after the tap. A delay costs no frames.
  useLayoutEffect(() => {
    const wait = element.current?.animate([], { delay: SHIELD_MS });
    wait?.addEventListener("finish", () => {
      if (shielded.peek() === area) shielded.value = null;
    });
    return () => wait?.cancel();
  }, [area]);
  // Pressing it must not take the focus from a field that has just got it.
  const keepFocus = (event: Event) => event.preventDefault();
  return area && <div ref={element} class="tap-shield" style={area} onPointerDown={keepFocus} />;
}
