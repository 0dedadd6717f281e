import { useLayoutEffect, useState } from "preact/hooks";
import { savedTable, saveTable } from "../../table/saved";
import type { Table } from "../../table/table";

export const racksLieOpen = ({ id, edge, ownSeats }: Table): boolean =>
  !!edge && ownSeats.length > 0 && ownSeats.every((seat) => savedTable(id)?.openRacks?.includes(seat));

/** On a device that is passed around, a rack shows only from its owner's tap until their move. */
export function useCurtain(table: Table) {
  const { id, shared, seat, myTurn, pending, view } = table;
  // It outlasts the sharing, as whoever holds the device when a seat leaves need not own the rack that stays.
  const wasShared = !!savedTable(id)?.wasShared;
  const [openedAt, setOpenedAt] = useState<string | null>(null);
  const turn = myTurn && !pending.length ? `${seat}:${view.prompt}` : null;
  useLayoutEffect(() => {
    if (shared && !wasShared) saveTable(id, { wasShared: true });
  }, [shared]);
  useLayoutEffect(() => setOpenedAt(null), [turn]);
  const open = () => {
    setOpenedAt(turn);
    if (wasShared !== shared) saveTable(id, { wasShared: shared });
  };
  const isDown = (shared || wasShared) && !racksLieOpen(table) && (turn === null || openedAt !== turn);
  return { isDown, mayOpen: seat !== null && (!shared || turn !== null), open };
}
