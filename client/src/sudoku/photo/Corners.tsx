import { useMemo, useRef } from "preact/hooks";
import type { Photo, Spot } from "./pictures";
import { t } from "./texts";

const STEP = 0.01;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

export const withinPhoto = (spot: Spot) => spot.map((share) => Math.max(0, Math.min(1, share))) as Spot;

interface CornersProps {
  photo: Photo;
  corners: Spot[];
  onChange(corners: Spot[]): void;
}

/** The photo, with four dots to drag to the corners of its grid. */
export function Corners({ photo: { canvas }, corners, onChange }: CornersProps) {
  const frame = useRef<HTMLDivElement>(null);
  const address = useMemo(() => canvas.toDataURL("image/jpeg"), [canvas]);
  const move = (corner: number, to: Spot) =>
    onChange(corners.map((spot, index) => (index === corner ? withinPhoto(to) : spot)));

  const drag = (corner: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent) => {
    const box = frame.current?.getBoundingClientRect();
    if (box && (currentTarget as Element).hasPointerCapture(pointerId))
      move(corner, [(clientX - box.left) / box.width, (clientY - box.top) / box.height]);
  };
  const nudge = (corner: number, [x, y]: Spot, event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    move(corner, [x + step[0], y + step[1]]);
  };

  return (
    <div ref={frame} class="photo-corners" style={{ "--ratio": canvas.width / canvas.height }}>
      <img src={address} alt={t("yourPhoto")} draggable={false} />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={corners.join(" ")} />
      </svg>
      {corners.map((spot, corner) => (
        <button
          key={corner}
          type="button"
          aria-label={t("corner", { n: corner + 1 })}
          data-repeats
          style={{ left: `${100 * spot[0]}%`, top: `${100 * spot[1]}%` }}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => drag(corner, event)}
          onKeyDown={(event) => nudge(corner, spot, event)}
        />
      ))}
    </div>
  );
}
