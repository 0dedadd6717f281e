import { setting } from "../../store/own";

export const hasLearnt = (game: string): boolean => setting("learnt", false, game).value;

export function noteLearnt(game: string): void {
  setting("learnt", false, game).value = true;
}
