import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Face } from "./Face";

/** The level of each bot among the names on this screen. */
export const BotLevels = createContext<Map<string, number>>(new Map());

const COLOURS = ["#e4572e", "#f2a007", "#3fa34d", "#17a2b8", "#4c7fe0", "#9b59d0", "#e85d9e"];
const HATS = [
  "M11 11L9 1l6 4 5-5 5 5 6-4-2 10z",
  "M12 11L20-3l8 14z",
  "M7 12V9h5V0h16v9h5v3z",
  "M10 11a10 10 0 0 1 20-3h8v3z",
  "M20 6l-9-5v10l18-10v10z",
  "M10 11a10 8 0 0 1 7-7 3.5 3.5 0 1 1 6 0 10 8 0 0 1 7 7z",
];

const hashOf = (name: string): number =>
  [...name].reduce((hash, letter) => (hash * 131 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7);

/** Someone's little figure. It follows from the name alone, so it is the same on every screen and device. */
export function Figure({ name }: { name: string }) {
  const level = useContext(BotLevels).get(name);
  if (level) return <Face level={level} />;
  const hash = hashOf(name);
  const colour = hash % COLOURS.length;
  const hatColour = (colour + 1 + (Math.floor(hash / 42) % 6)) % COLOURS.length;
  return (
    <svg class="figure" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M7 40q2-14 13-14t13 14z" fill={COLOURS[colour]} />
      <circle cx="20" cy="18" r="11" fill={COLOURS[colour]} />
      <path d={HATS[hash % HATS.length]} fill={COLOURS[hatColour]} stroke="#33241a66" />
      <path
        d="M16 16.5v1M24 16.5v1M15.5 22q4.5 4 9 0"
        fill="none"
        stroke="#fff"
        stroke-width="2.4"
        stroke-linecap="round"
      />
    </svg>
  );
}

/** A name with its figure. */
export const Named = ({ name }: { name: string }) => (
  <span class="named">
    <Figure name={name} />
    <bdi class="name">{name}</bdi>
  </span>
);
