import { stored } from "../lib/storage";

/** The tips of a game that this player has had. With none, their next game is their first. */
export const tipsSeen = (game: string) => stored<string[]>(`tips:${game}`, []);
