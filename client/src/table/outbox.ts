import { signal } from "@preact/signals";
import { load, save } from "../lib/storage";

export interface Move {
  move: string;
  prompt: number;
}

/** Moves that the server has not confirmed. They outlive a reload, and their prompts make resending safe. */
export class Outbox {
  readonly moves;

  constructor(private readonly key: string) {
    this.moves = signal(load<Move[]>(key, []));
  }

  get first(): Move | undefined {
    return this.moves.peek()[0];
  }

  add(move: string, seatPrompt: number): void {
    const moves = this.moves.peek();
    this.keep([...moves, { move, prompt: seatPrompt + moves.length }]);
  }

  /** Drops what a view has dealt with. The rest is void too if the seat's turn is over. */
  settle(seatPrompt: number, mayMove: boolean): void {
    const open = this.moves.peek().filter(({ prompt }) => mayMove && prompt >= seatPrompt);
    if (open.length < this.moves.peek().length) this.keep(open);
  }

  /** A refused move takes those that were built on it along. */
  refuse(refused: number): void {
    if (this.first?.prompt === refused) this.keep([]);
  }

  private keep(moves: Move[]): void {
    this.moves.value = moves;
    save(this.key, moves);
  }
}
