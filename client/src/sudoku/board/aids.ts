/** The help that a solver has switched on. At a table with others it works only if the table allows aids. */
import { checkPuzzle } from "../../api/puzzles";
import { useLoaded } from "../../lib/hooks";
import { setting } from "../../store/own";
import { CELLS, digitAt, PEERS } from "../grid";

export const tidyNotes = setting("tidy-notes", true);
export const markClashes = setting("mark-clashes", true);
export const markWrong = setting("mark-wrong", false);
export const keepPiece = setting("keep-piece", false);

type Faults = Partial<Record<"clash" | "mistaken", number[]>>;

export const clashesOn = (board: string): number[] =>
  CELLS.filter((cell) => digitAt(board, cell) && PEERS[cell]?.some((peer) => board[peer] === board[cell]));

export function faultsOn(board: string, solution?: string): Faults {
  const isWrong = (cell: number) => digitAt(board, cell) && board[cell] !== solution?.[cell];
  return {
    clash: markClashes.value ? clashesOn(board) : [],
    mistaken: markWrong.value && solution ? CELLS.filter(isWrong) : [],
  };
}

/** The faults on a board at a table. A view does not hold the solution, so that is fetched when needed. */
export function useFaults(layout: string, board: string, allowed: boolean): Faults {
  const wanted = allowed && markWrong.value;
  const { value } = useLoaded(`${wanted}:${layout}`, async () => (wanted ? checkPuzzle(layout) : null));
  return allowed ? faultsOn(board, value?.solution) : {};
}
