/** The help that a solver has switched on. At a table with others it works only if the table allows aids. */
import { checkPuzzle } from "../api/puzzles";
import { useLoaded } from "../lib/hooks";
import { stored } from "../lib/storage";
import { CELLS, digitAt, PEERS } from "./grid";

export const tidyNotes = stored("tidy-notes", true);
export const markClashes = stored("mark-clashes", true);
export const markWrong = stored("mark-wrong", false);
export const keepPiece = stored("keep-piece", false);

type Faults = Partial<Record<"clash" | "mistaken", number[]>>;

export function faultsOn(board: string, solution?: string): Faults {
  const laid = CELLS.filter((cell) => digitAt(board, cell));
  const clashes = (cell: number) => PEERS[cell]?.some((peer) => board[peer] === board[cell]);
  return {
    clash: markClashes.value ? laid.filter(clashes) : [],
    mistaken: markWrong.value && solution ? laid.filter((cell) => board[cell] !== solution[cell]) : [],
  };
}

/** The same at a table, whose view does not hold the solution. */
export function useFaults(layout: string, board: string, allowed: boolean): Faults {
  const wanted = allowed && markWrong.value;
  const { value } = useLoaded(`${wanted}:${layout}`, async () => (wanted ? checkPuzzle(layout) : null));
  return allowed ? faultsOn(board, value?.solution) : {};
}
