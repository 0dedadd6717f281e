import type { ComponentChildren } from "preact";
import { dragFrom, noFling } from "../../lib/drag";
import { classes } from "../../lib/format";
import { useKeys } from "../../lib/hooks";
import { type Face, face } from "../../lib/settings";
import { Button } from "../../ui/Button";
import { SHAPES } from "../grid";
import { pieceName, t } from "../texts";
import { ModeBar } from "../tools/ModeBar";
import { SQUARE_COLOURS } from "../tools/noting";
import { t as tools } from "../tools/texts";
import { typed } from "./keys";
import { Piece } from "./Piece";
import { type BoardInput, ERASER } from "./useBoardInput";

interface TrayProps {
  /** How many of each digit there are; without it, any number. */
  counts?: number[];
  input: Pick<BoardInput, "tapPiece" | "pickUp" | "put" | "picked" | "mode" | "size"> &
    Partial<Pick<BoardInput, "tools" | "setMode">>;
  label?: string;
  /** What lies after the pieces. */
  children?: ComponentChildren;
}

export function Tray({ counts, input, label = t("tray"), children }: TrayProps) {
  useKeys((event) => {
    const entry = typed(event, input.size);
    if (entry) input.tapPiece(...entry);
    return !!entry;
  });
  const drag = (digit: number, event: PointerEvent) =>
    dragFrom(event, { onStart: () => input.pickUp(digit), onDrop: (cell) => input.put(Number(cell), digit) });
  const { mode, size, picked, setMode } = input;
  const colouring = mode === "colours";
  return (
    <>
      <fieldset class={classes("tray", `tray-${size}`, mode !== "piece" && "noting")} aria-label={label}>
        {SHAPES[size].digits.map((digit) => {
          if (colouring && digit > SQUARE_COLOURS) return <span key={digit} />;
          const n = input.tools && mode !== "piece" ? undefined : counts?.[digit - 1];
          const name = colouring ? tools("colourN", { n: digit }) : pieceName(digit);
          return (
            <button
              key={digit}
              type="button"
              class={classes("tray-piece", n === 0 && "spent")}
              aria-label={n === undefined ? name : t("inTray", { piece: name, n })}
              aria-pressed={picked === digit}
              data-repeats={mode === "tints" || undefined}
              onClick={() => input.tapPiece(digit)}
              onTouchMove={noFling}
              onPointerDown={(event) => n !== 0 && drag(digit, event)}
            >
              {colouring ? (
                <span class={`swatch colour-${digit}`} data-digit={digit} />
              ) : (
                <Piece digit={digit} />
              )}
              {!!n && <span class="count" data-count={n} />}
            </button>
          );
        })}
        {children}
      </fieldset>
      {setMode && <ModeBar input={{ mode, setMode, tools: input.tools }} />}
    </>
  );
}

export const EraserButton = ({ input }: { input: BoardInput }) => (
  <Button kind="tool" icon="erase" pressed={input.picked === ERASER} onClick={() => input.tapPiece(ERASER)}>
    {t("takeBack")}
  </Button>
);

/** The solver's tools have a row of modes in its place. */
export const NotesButton = ({ input }: { input: BoardInput }) =>
  input.tools ? null : (
    <Button kind="tool" icon="pencil" pressed={input.mode === "marks"} onClick={input.toggleNoting}>
      {t("notes")}
    </Button>
  );

const NEXT_FACE: Record<Face, Face> = { both: "colours", colours: "digits", digits: "both" };

export const FlipButton = ({ inTools = false }) => (
  <Button
    repeats={!inTools}
    kind={inTools ? undefined : "tool"}
    icon="flip"
    label={t("flipLabel")}
    onClick={() => (face.value = NEXT_FACE[face.value])}
  >
    {t("flip")}
  </Button>
);
