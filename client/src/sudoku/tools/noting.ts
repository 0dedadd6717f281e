/** What a digit does to the notes of the chosen squares, in each of the solver's modes. */
import type { Layer, LayerName } from "../../store/shapes";
import type { Change, Moment } from "../board/useHistory";

export type Mode = "piece" | LayerName;

export const MODES: Mode[] = ["piece", "corners", "marks", "colours", "tints", "lines"];
export const SQUARE_COLOURS = 6;
const NOTE_COLOURS = 3;

export const noteKey = (cell: number, digit: number): string => `${cell}.${digit}`;
const cellsInKey = (key: string): number[] => key.split("-").map((note) => Number.parseInt(note, 10));
const layerOf = (keys: (number | string)[], held: (key: string) => number[]): Layer =>
  Object.fromEntries(keys.map((key) => [key, held(`${key}`)]));

export const isNoted = (
  { marks, corners }: Pick<Moment, "marks" | "corners">,
  cell: number,
  digit: number,
): boolean => [marks, corners].some((layer) => layer?.[cell]?.includes(digit));

/** Takes the digit out if all of the squares have it, and otherwise puts it in all. */
export function toggled(layer: Layer = {}, cells: number[], digit: number): Layer {
  const allHaveIt = cells.every((cell) => layer[cell]?.includes(digit));
  const others = (key: string) => (layer[key] ?? []).filter((other) => other !== digit);
  return layerOf(cells, (key) => (allHaveIt ? others(key) : [...others(key), digit].sort()));
}

export function coloured({ colours = {} }: Moment, cells: number[], colour: number): Change {
  const allHaveIt = cells.every((cell) => colours[cell]?.[0] === colour);
  return { colours: layerOf(cells, () => (allHaveIt ? [] : [colour])) };
}

/** Each press gives these notes the next colour, and after the last one none. */
export function tinted({ tints = {} }: Moment, notes: string[]): Change {
  const next = (tints[notes[0] ?? ""]?.[0] ?? 0) + 1;
  return { tints: layerOf(notes, () => (next > NOTE_COLOURS ? [] : [next])) };
}

/** A chain's links are strong and weak in turn. Drawing a line again makes it dashed, and then takes it away. */
export function joined({ lines = {} }: Moment, from: string, to: string): Change {
  const key = [from, to].sort().join("-");
  const followsStrong = Object.entries(lines).some(
    ([other, [kind]]) => kind === 1 && other.split("-").includes(from),
  );
  const [now] = lines[key] ?? [];
  return { lines: { [key]: now ? (now === 1 ? [2] : []) : [followsStrong ? 2 : 1] } };
}

/** Clears these squares in the first of the layers that has anything there. */
export function erased(moment: Moment, cells: number[], layers: LayerName[]): Change | null {
  for (const name of layers) {
    const isThere = ([key, held]: [string, number[]]) =>
      held.length && cellsInKey(key).some((cell) => cells.includes(cell));
    const keys = Object.entries(moment[name] ?? {}).flatMap((entry) => (isThere(entry) ? [entry[0]] : []));
    if (keys.length) return { [name]: layerOf(keys, () => []) };
  }
  return null;
}
