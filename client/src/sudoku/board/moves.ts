/** Reading the moves `place 5 r3c7` and `clear r3c7`. */
import { type Shape, shapeOf, withDigit } from "../grid";

export const cellsIn = (shape: Shape, moves: (string | undefined)[]): number[] =>
  moves.flatMap((move) => /r\dc\d/.exec(move ?? "")?.[0] ?? []).map(shape.cellFromName);

/** The digit that each `place` puts on its cell. */
export const piecesIn = (shape: Shape, moves: string[]): Record<number, number> =>
  Object.fromEntries(
    moves
      .filter((move) => move.startsWith("place"))
      .map((move) => [cellsIn(shape, [move])[0], Number(move.split(" ")[1])]),
  );

/** The board after a move; one that names no cell leaves it as it is. */
export function afterMove(board: string, move: string): string {
  const shape = shapeOf(board);
  const [cell] = cellsIn(shape, [move]);
  return cell === undefined ? board : withDigit(board, cell, piecesIn(shape, [move])[cell] ?? 0);
}
