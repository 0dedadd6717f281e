import type { SandokanView } from "../../api/types";

const MOST_PIECES = 2;

/** A helped seat's streaks are awarded unasked. */
export const mustCall = ({ calls, helped, turn }: SandokanView): boolean =>
  calls === "manual" && !helped.some((seat) => seat === turn);

/** The seat's turn as it will be if its unconfirmed moves all hold, so that nobody need wait to call or go on. */
export function turnAfter(state: SandokanView, pending: string[], piecesLeft: number) {
  const last = pending.at(-1)?.split(" ")[0];
  const laid = state.laid.length + pending.filter((move) => move.startsWith("place")).length;
  if (last === undefined) return { laid, actions: state.actions };
  const mayPlace = laid < MOST_PIECES && piecesLeft > 0;
  const mayCall = last === "place" && mustCall(state);
  const goesOn = (last === "place" || last === "call") && (mayPlace || mayCall);
  const allowed = { place: mayPlace, call: mayCall, done: true };
  const actions: SandokanView["actions"] = (["place", "call", "done"] as const).filter((one) => allowed[one]);
  return { laid, actions: goesOn ? actions : [] };
}

export type Turn = ReturnType<typeof turnAfter>;
