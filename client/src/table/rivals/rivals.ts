/** The eight bots, who are the same characters in every game, and which of them suits this player. */
import { own } from "../../store/own";

export const RIVALS = ["Pip", "Mies", "Kiki", "Bas", "Fien", "Otto", "Vera", "Olle"];
const NAMED_LEVELS: Record<string, number> = { easy: 2, medium: 4, hard: 6, expert: 8 };

export const levelNumber = (level: number | string): number => NAMED_LEVELS[level] ?? Number(level);
export const rivalName = (level: number): string => RIVALS[level - 1] ?? "";

export const rivalIn = (game: string): number => own("rivals").get(game)?.level ?? 1;
export const setRival = (game: string, level: number): void => own("rivals").put({ id: game, level });

/** One up after a win and one down after a loss, which settles where one wins half. */
export function nextLevel(level: number, won: boolean, shared: boolean): number {
  const step = won ? Number(!shared) : -1;
  return Math.min(RIVALS.length, Math.max(1, level + step));
}
