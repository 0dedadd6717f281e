/** The pictures that people choose to stand for them. The PDFs draw from the same file. */
import { signal } from "@preact/signals";
import { language } from "../lib/settings";

interface Part {
  /** A `path` or `ovals` filled with this colour, perhaps with a thin `edge`; or a `path` drawn as a `line`. */
  fill?: string;
  edge?: string;
  line?: string;
  width?: number;
  path?: string;
  /** Each is x, y and one radius or two. */
  ovals?: number[][];
}

interface Drawings {
  colours: Record<string, string>;
  pictures: Record<string, { name: Record<string, string>; parts: Part[] }>;
}

const EDGE_WIDTH = 0.8;
const fetched = signal<Drawings | undefined>(undefined);
let fetching = false;

/** They are fetched when first needed, as a newcomer's first page shows none. */
function drawings(): Drawings | undefined {
  if (!fetching) {
    fetching = true;
    import("../../../src/speeltafel/core/pictures.json").then(
      (file) => (fetched.value = file.default),
      () => (fetching = false),
    );
  }
  return fetched.value;
}

/** The ids of all pictures. It is empty until they have come, and a component that asked is then drawn again. */
export const allPictures = (): string[] => Object.keys(drawings()?.pictures ?? {});

export const pictureName = (picture: string): string =>
  drawings()?.pictures[picture]?.name[language.value] ?? "";

function Drawn({ part, colours }: { part: Part; colours: Drawings["colours"] }) {
  const stroke = part.line ?? part.edge;
  return (
    <g
      fill={part.fill ? colours[part.fill] : "none"}
      stroke={stroke && colours[stroke]}
      stroke-width={part.width ?? EDGE_WIDTH}
    >
      {part.path && <path d={part.path} />}
      {part.ovals?.map(([x, y, across, down = across]) => (
        <ellipse key={`${x} ${y}`} cx={x} cy={y} rx={across} ry={down} />
      ))}
    </g>
  );
}

const firstLetter = (name: string): string => (name.trim().match(/^\P{M}\p{M}*/u)?.[0] ?? "?").toUpperCase();

/** Someone's picture, or else the first letter of their name. A screen reader skips it, so give the name too. */
export function Portrait({ picture, name }: { picture?: string | null; name: string }) {
  const all = picture ? drawings() : undefined;
  const parts = all?.pictures[picture ?? ""]?.parts;
  // The letter is drawn by the style sheet, which keeps it out of the text that one copies or searches.
  if (!all || !parts)
    return (
      <span
        class="figure initial"
        data-letter={picture && !all ? "" : firstLetter(name)}
        aria-hidden="true"
      />
    );
  return (
    <svg
      class="figure"
      viewBox="0 0 40 40"
      stroke-linecap="round"
      stroke-linejoin="round"
      data-picture={picture}
      aria-hidden="true"
    >
      {parts.map((part, layer) => (
        <Drawn key={layer} part={part} colours={all.colours} />
      ))}
    </svg>
  );
}
