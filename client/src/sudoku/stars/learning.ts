/** What someone has done in the course and needed hints for: a list of facts that only grows, so that two can be merged. */

import type { Technique } from "../../api/types";
import { newId } from "../../store/device";
import { oldestFirst } from "../../store/merging";
import { own } from "../../store/own";
import { me } from "../../store/people";
import type { Item } from "../../store/shapes";
import { shelfOf } from "../../store/shelf";
import { TECHNIQUES } from "../techniques.texts";

type Fact = Item<"learning">;

export const DRILLS_IN_A_LESSON = 2;
export const CLEAN_DRILLS_FOR_A_STAR = 3;
const CLEAN_DRILLS_AFTER_A_HINT = 2;

export function noteFact(technique: string, kind: Fact["kind"], id = newId()): void {
  if (!own("learning").get(id)) own("learning").put({ id, technique, kind });
}

const kindsOf = (technique: Technique, person = me.value.id) =>
  oldestFirst(shelfOf(person, "learning").items.value.filter((fact) => fact.technique === technique)).map(
    ({ kind }) => kind,
  );
const count = (kinds: Fact["kind"][], ...wanted: Fact["kind"][]) =>
  kinds.filter((kind) => wanted.includes(kind)).length;

/** One for the lesson's drills, one for its puzzle, and one for drills without a slip. */
export function starsOf(
  technique: Technique,
  person?: string,
): [drills: boolean, puzzle: boolean, clean: boolean] {
  const kinds = kindsOf(technique, person);
  return [
    count(kinds, "drill", "clean-drill") >= DRILLS_IN_A_LESSON,
    kinds.includes("puzzle"),
    count(kinds, "clean-drill") >= CLEAN_DRILLS_FOR_A_STAR,
  ];
}

export const countStars = (person?: string): number =>
  TECHNIQUES.flatMap((technique) => starsOf(technique, person)).filter(Boolean).length;

/** The lesson after the furthest one that is done, or else the first that was skipped. */
export function nextLesson(): Technique | undefined {
  const done = TECHNIQUES.map((technique) => starsOf(technique)[0]);
  return TECHNIQUES[done.lastIndexOf(true) + 1] ?? TECHNIQUES[done.indexOf(false)];
}

/** The techniques that took a hint, and have not been found unaided in drills since. */
export const dueForPractice = (): Technique[] =>
  TECHNIQUES.filter((technique) => {
    const kinds = kindsOf(technique);
    const hinted = kinds.lastIndexOf("hint");
    return hinted >= 0 && count(kinds.slice(hinted), "clean-drill") < CLEAN_DRILLS_AFTER_A_HINT;
  });
