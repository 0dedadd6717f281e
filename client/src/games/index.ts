import type { Game } from "../table/game";
import { color } from "./color";
import { sandokan } from "./sandokan";
import { trio } from "./trio";

export const GAMES: Game[] = [color, sandokan, trio];

export const gameById = (id: string | undefined): Game | undefined => GAMES.find((game) => game.id === id);
