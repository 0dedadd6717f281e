// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid, which no HTML element is by itself
import { classes } from "../../lib/format";
import type { Shape } from "../grid";
import { cellWords, pieceName, t } from "../texts";
import { t as tools } from "../tools/texts";
import { hopAt } from "./hops";
import { Mark, Piece } from "./Piece";
import { centreSpot, cornerSpot, fixedSpot } from "./spots";

/** All are plain values, so a square that has not changed is not drawn again. */
export interface SquareProps {
  shape: Shape;
  cell: number;
  digit: number;
  given: boolean;
  ghost?: number;
  /** Its classes. */
  look: string;
  /** Each note is its digit and then its classes, with commas between the notes. */
  marks: string;
  /** Like `marks`. If it is there at all, the marks stand in the centre. */
  corners?: string;
  hop?: number;
  selected?: boolean;
  /** It is left out in a picture. */
  tabIndex?: number;
}

const notesIn = (notes = "") =>
  notes
    .split(",")
    .filter(Boolean)
    .map((note) => ({ digit: Number(note[0]), class: note.slice(2) || undefined }));

function describe({ shape, cell, digit, given, ghost, look, marks, corners }: SquareProps): string {
  const has = (...accents: string[]) => look.split(" ").some((one) => accents.includes(one));
  const named = (notes?: string) =>
    notesIn(notes)
      .map((note) => {
        const tint = /tint-(\d)/.exec(note.class ?? "")?.[1];
        return pieceName(note.digit) + (tint ? ` (${tools("colourN", { n: tint })})` : "");
      })
      .join(", ");
  const colour = /colour-(\d)/.exec(look)?.[1];
  const parts = [
    digit ? pieceName(digit) : t("empty"),
    given && t("given"),
    !digit && ghost && t("ghost", { piece: pieceName(ghost) }),
    has("wrong", "mistaken") && t("wrong"),
    has("clash") && t("clashes"),
    has("unsure") && t("unsure"),
    has("chosen") && t("chosen"),
    marks && t("marked", { marks: named(marks) }),
    corners && tools("inCorners", { marks: named(corners) }),
    colour && tools("colourN", { n: colour }),
  ];
  return `${cellWords(shape, cell)}: ${parts.filter(Boolean).join(", ")}`;
}

function Content({ shape, digit, given, ghost, marks, corners }: SquareProps) {
  if (digit) return <Piece key={digit} digit={digit} given={given} />;
  if (ghost)
    return (
      <span class="ghost">
        <Piece digit={ghost} />
      </span>
    );
  if (!marks && !corners) return null;
  const isCentred = corners !== undefined;
  return (
    <span class={classes("marks", isCentred && "centred-marks")}>
      {notesIn(marks).map((note, index, all) => (
        <Mark
          key={note.digit}
          {...note}
          at={isCentred ? centreSpot(index, all.length) : fixedSpot(shape, note.digit)}
        />
      ))}
      {notesIn(corners).map((note, index, all) => (
        <Mark
          key={-note.digit}
          {...note}
          class={classes("corner", note.class)}
          at={cornerSpot(index, all.length)}
        />
      ))}
    </span>
  );
}

export function Square(props: SquareProps) {
  const { cell, look, hop, selected, tabIndex } = props;
  const live = tabIndex !== undefined && {
    role: "gridcell" as const,
    "aria-label": describe(props),
    "aria-selected": !!selected,
    "data-drop": cell,
  };
  return (
    <div class={look} style={hopAt(hop)} tabIndex={tabIndex} {...live}>
      <Content {...props} />
    </div>
  );
}
