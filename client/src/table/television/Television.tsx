import type { ComponentChildren } from "preact";
import { useSize } from "../../lib/hooks";

/** The big screen is laid out once, for this size, and scaled to whatever it is shown on. */
const DESIGN = { width: 1280, height: 720 };

export function Television({ children }: { children: ComponentChildren }) {
  const [screen, size] = useSize();
  const { width, height } = size ?? DESIGN;
  const scale = Math.min(width / DESIGN.width, height / DESIGN.height);
  return (
    <div ref={screen} class="television">
      <div style={{ width: `${width / scale}px`, height: `${height / scale}px`, scale: `${scale}` }}>
        {children}
      </div>
    </div>
  );
}
