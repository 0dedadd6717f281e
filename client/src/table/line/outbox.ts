import { signal } from "@preact/signals";
import type { View } from "../../api/types";
import { load, save } from "../../store/device";

export interface QueuedMove {
  move: string;
  prompt: number;
  /** The turn or round that it was made in. Null if it may be played in any. */
  period: number | null;
}

type Moment = Pick<View, "prompt" | "period">;

/**
 * Moves that the server has not answered. They outlive a reload, and their prompts make resending safe.
 * Only the server's answer takes one out, so that none is dropped without a reason to show.
 */
export class Outbox {
  private readonly moves;

  constructor(private readonly key: string) {
    this.moves = signal(load<QueuedMove[]>(key, []));
  }

  get first(): QueuedMove | undefined {
    return this.moves.peek()[0];
  }

  /** The moves that may still follow on this view, to be drawn as made. */
  ahead(view: Moment): string[] {
    return this.moves.value
      .filter(({ prompt, period }) => prompt >= view.prompt && (period ?? view.period) === view.period)
      .map(({ move }) => move);
  }

  /** `period` is that of the screen on which the move was chosen, which may be older than `view`. */
  add(move: string, period: number, view: Moment): void {
    this.keep([...this.moves.peek(), { move, prompt: view.prompt + this.ahead(view).length, period }]);
  }

  played(move: QueuedMove): void {
    if (this.first === move) this.keep(this.moves.peek().slice(1));
  }

  /** A partner was first with this move. It took no prompt, so the moves after it each come one sooner. */
  repeated(move: QueuedMove): void {
    if (this.first !== move) return;
    const later = this.moves.peek().slice(1);
    this.keep(later.map((one) => ({ ...one, prompt: one.prompt - 1 })));
  }

  /** A refused move takes along those of its turn or round, which were built on it. */
  refused({ period }: QueuedMove): void {
    this.keep(this.moves.peek().filter((later) => later.period !== period));
  }

  private keep(moves: QueuedMove[]): void {
    this.moves.value = moves;
    save(this.key, moves);
  }
}
