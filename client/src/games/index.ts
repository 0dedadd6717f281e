import { color } from "./color";
import type { Game } from "./game";
import { sandokan } from "./sandokan";
import { trio } from "./trio";

export const GAMES: Game[] = [color, sandokan, trio];

export const gameById = (id: string | undefined): Game | undefined => GAMES.find((game) => game.id === id);
