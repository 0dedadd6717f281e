/** What a table's page and its result share about the table that follows. */
import { createContext } from "preact";
import type { GameFacts } from "../gameFacts";

export const AllGames = createContext<GameFacts[]>([]);

/** For each rematch that the big screen went to, the table to go back to if it is deleted. */
export const cameFrom = new Map<string, string>();
