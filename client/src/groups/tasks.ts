/** Whether the person in use has done a teacher's task. */
import { attempts, isSolved } from "../practice/attempts";
import { own } from "../store/own";
import { puzzlePath } from "../sudoku/grid";
import { starsOf } from "../sudoku/stars/learning";
import { isTechnique } from "../sudoku/techniques.texts";

export function hasDone(task: string): boolean {
  const [, technique] = task.split("/");
  if (own("tasks").get(task)) return true;
  if (isTechnique(technique)) return starsOf(technique)[0];
  return attempts.value.some((attempt) => puzzlePath(attempt.layout) === task && isSolved(attempt));
}

export function noteIfDone(task: string): void {
  if (hasDone(task) && !own("tasks").get(task)) own("tasks").put({ id: task });
}
