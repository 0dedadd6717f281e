/** Which exercise suits a child in a lesson, and what they need after it. */
import type { Lesson, LessonWork } from "../../api/groups";
import type { Technique } from "../../api/types";
import type { Size } from "../../sudoku/grid";
import { TECHNIQUES } from "../../sudoku/techniques.texts";

export type Rung = Pick<LessonWork, "technique" | "size">;

export const SINGLES = TECHNIQUES.slice(0, 3);
const ENOUGH = 2;

/** From easy to hard. Small cards need only singles, so a harder lesson has singles on its lower rungs. */
export function ladderFor(technique: Technique): Rung[] {
  const on = (size: Size, own: Technique = technique) => ({ size, technique: own });
  if (technique === "full-house") return [on(4), on(6), on(9)];
  if (SINGLES.includes(technique)) return [on(4, "full-house"), on(4), on(6), on(9)];
  return [on(4, "hidden-single"), on(6, "hidden-single"), on(9, "hidden-single"), on(9)];
}

/** The hardest rung of that size. */
export const firstRung = (technique: Technique, size: Size): Rung =>
  ladderFor(technique).reduce((best, rung) => (rung.size <= size ? rung : best));

export function rungAfter(technique: Technique, now: Rung, steps: number): Rung {
  const ladder = ladderFor(technique);
  const index = ladder.findIndex((rung) => rung.size === now.size && rung.technique === now.technique);
  return ladder[Math.max(0, index + steps)] ?? now;
}

export type Need = "ready" | "again" | "easier" | "absent";

export function needOf(
  { technique }: Pick<Lesson, "technique">,
  work: LessonWork | null,
): [need: Need, lesson: Technique] {
  if (!work) return ["absent", technique];
  if (work.found_of_lesson >= ENOUGH)
    return ["ready", TECHNIQUES[TECHNIQUES.indexOf(technique) + 1] ?? technique];
  return work.technique === technique ? ["again", technique] : ["easier", work.technique];
}
