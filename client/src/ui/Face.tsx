/** The faces of the eight bots, in the order of their levels. */
interface Animal {
  fur: string;
  /** Behind the head, in the fur's colour. */
  ears: string;
  /** On the head, lighter. */
  muzzle: string;
  /** A nose or a beak. */
  nose: [path: string, colour: string];
  /** A mouth, whiskers or glasses. */
  lines: string;
}

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const pair = (x: number, y: number, r: number): string => dot(x, y, r) + dot(40 - x, y, r);

const INK = "#33241a";
const NOSE = "M17.5 25h5L20 28z";
const SMILE = "M16.5 29.5q2 1.5 3.5-1.5q1.5 3 3.5 1.5";
const WHISKERS = "M3 25l8 1M4 30l7-1.5M37 25l-8 1M36 30l-7-1.5";

const ANIMALS: Animal[] = [
  {
    fur: "#ffd23f",
    ears: "M20 11l-6-7 5 2 1-5 2 5 5-2z",
    muzzle: "",
    nose: ["M16 26l4-3 4 3-4 5z", "#e8671b"],
    lines: "",
  },
  {
    fur: "#b9b2b8",
    ears: pair(8, 10, 7.5),
    muzzle: pair(7.5, 9.5, 4),
    nose: [dot(20, 26, 2), "#d9587b"],
    lines: SMILE + WHISKERS,
  },
  {
    fur: "#74bf4b",
    ears: pair(12, 13, 6.5),
    muzzle: pair(14, 20, 4.2),
    nose: ["", INK],
    lines: "M11 27q9 8 18 0",
  },
  {
    fur: "#d9b38c",
    ears: "M10 16C5-5 19-5 18 12zM30 16C35-5 21-5 22 12z",
    muzzle: "M17.7 30h4.6v5h-4.6z",
    nose: [NOSE, "#d9587b"],
    lines: SMILE,
  },
  {
    fur: "#8ea6c4",
    ears: "M6 20V3l13 8zM34 20V3l-13 8z",
    muzzle: pair(17, 29, 4),
    nose: [NOSE, "#d9587b"],
    lines: SMILE + WHISKERS,
  },
  { fur: "#a8703f", ears: pair(9, 11, 5.5), muzzle: dot(20, 29, 6.5), nose: [NOSE, INK], lines: SMILE },
  {
    fur: "#ee7d2b",
    ears: "M6 20L4 1l14 10zM34 20l2-19-14 10z",
    muzzle: "M6 24q10 0 14 7 4-7 14-7a14 13.5 0 0 1-28 0",
    nose: [dot(20, 31, 2.3), INK],
    lines: "",
  },
  {
    fur: "#8a63b8",
    ears: "M7 18L4 5l13 5zM33 18l3-13-13 5z",
    muzzle: pair(14, 21, 6),
    nose: ["M17.5 26h5L20 33z", "#ffb300"],
    lines: pair(14, 21, 6),
  },
];

export function Face({ level }: { level: number }) {
  const animal = ANIMALS[level - 1];
  if (!animal) return null;
  const { fur, ears, muzzle, nose, lines } = animal;
  return (
    <svg class="figure" viewBox="0 0 40 40" aria-hidden="true">
      <path d={ears} fill={fur} />
      <circle cx="20" cy="23.5" r="14.5" fill={fur} />
      <path d={muzzle} fill="#fff6e6" />
      <path d={pair(14, 21, 2.1)} fill={INK} />
      <path d={nose[0]} fill={nose[1]} />
      <path d={lines} fill="none" stroke={INK} stroke-width="1.2" stroke-linecap="round" />
    </svg>
  );
}
