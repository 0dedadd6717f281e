import { useLayoutEffect } from "preact/hooks";
import type { ColorView } from "../../api/types";
import { noteTableTime } from "../../practice/times";
import type { Table } from "../../table/table";

/** Adds a solve at a table for one to this browser's times, as soon as it is seen. */
export function useOwnTime({ id, seat, state, guide }: Table<ColorView>): void {
  const [own, rival] = state.racers;
  const solved = seat === 0 && !guide && !rival && own?.status === "solved";
  useLayoutEffect(() => {
    if (solved) noteTableTime(id, own, state.layout);
  }, [solved]);
}
