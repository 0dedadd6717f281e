import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Box, type Frame, type Size, zoomToFit } from "./framing";

const MOST_ZOOM = 2.5;
/** A tap may slip so far and still be a tap. */
const SLIP_PX = 8;

/** A frame that fingers and the wheel can move. It goes back to `suggested` whenever that changes. */
export function usePanning(suggested: Frame, whole: Box, size: Size) {
  const felt = useRef<SVGSVGElement>(null);
  const reason = JSON.stringify(suggested);
  const [moved, setMoved] = useState<{ reason: string; frame: Frame; byHand: boolean } | null>(null);
  const own = moved?.reason === reason ? moved : null;
  const frame = own?.frame ?? suggested;
  const panning = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(SLIP_PX), []);

  useLayoutEffect(() => {
    if (!felt.current) return;
    panning
      .scaleExtent([Math.min(suggested.k, zoomToFit(whole, size)), Math.max(suggested.k, MOST_ZOOM)])
      .translateExtent([
        [whole.low.x, whole.low.y],
        [whole.high.x, whole.high.y],
      ])
      .on("zoom", ({ sourceEvent, transform: { x, y, k } }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        if (sourceEvent) setMoved({ reason, frame: { x, y, k }, byHand: true });
      });
    if (!own?.byHand)
      select(felt.current)
        .call(panning)
        .on("dblclick.zoom", null)
        .call(panning.transform, zoomIdentity.translate(frame.x, frame.y).scale(frame.k));
  });

  return {
    felt,
    frame,
    byHand: !!own?.byHand,
    goTo: (to: Frame) => setMoved({ reason, frame: to, byHand: false }),
  };
}
