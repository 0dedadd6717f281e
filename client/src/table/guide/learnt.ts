import { stored } from "../../lib/storage";

/** The first release listed here the tips that a player had had. Any at all means that they know the game. */
const steps = (game: string) => stored<string[]>(`tips:${game}`, []);

export const hasLearnt = (game: string): boolean => steps(game).value.length > 0;

export function noteLearnt(game: string): void {
  if (!hasLearnt(game)) steps(game).value = ["guide"];
}
