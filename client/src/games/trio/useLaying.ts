import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TrioLay, TrioView } from "../../api/types";
import { sum } from "../../lib/format";
import { useChange, useKeys } from "../../lib/hooks";
import type { Table } from "../../table/table";
import type { Place } from "./tabletop/Marks";

export const pointsOf = (lay: TrioLay): number | null => lay.corners && sum(lay.corners);

const focus = (selector: string) =>
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

/** From picking a card to laying it, out of the ways that the server lists. */
export function useLaying(table: Table<TrioView>) {
  const [picked, setPicked] = useState<string | null>(null);
  const [held, setHeld] = useState<{ cell: string; turn: number } | null>(null);
  const mayMove = table.myTurn && !table.pending.length;
  const lays = mayMove ? table.state.lays : [];
  const waysFor = (card: string | null, cell: string) =>
    lays
      .filter((lay) => lay.card === card && lay.cell === cell)
      .sort((a, b) => (pointsOf(b) ?? 0) - (pointsOf(a) ?? 0));

  // The keyboard is led along: from the card to its places, to the button that lays it, and back to the rack.
  const keyboard = useRef({ active: false, next: "" }).current;
  useLayoutEffect(() => {
    if (keyboard.active && keyboard.next) focus(keyboard.next);
    keyboard.next = "";
  });

  const pick = (card: string | null, byKeyboard = keyboard.active) => {
    setPicked(card);
    setHeld(null);
    keyboard.active = byKeyboard;
    keyboard.next = card ? ".place" : "";
  };
  const lay = (way: TrioLay) => {
    table.move(way.move);
    pick(null);
    keyboard.next = ".rack-card";
  };
  const choose = (card: string | null, cell: string) => {
    const [best, other] = waysFor(card, cell);
    if (best && !other) return lay(best);
    if (!best) return;
    setHeld({ cell, turn: held?.cell === cell ? held.turn + 1 : 0 });
    keyboard.next = held ? "" : ".lay-button";
  };
  /** Holds a card over its place as this move would lay it. */
  const show = (move: string | null) => {
    const way = lays.find((one) => one.move === move);
    pick(way?.card ?? null);
    if (!way) return;
    setHeld({ cell: way.cell, turn: waysFor(way.card, way.cell).indexOf(way) });
    keyboard.next = ".lay-button";
  };
  useChange(`${table.seat}:${table.view.prompt}`, () => pick(null));
  useKeys(({ key }) => {
    if (key.startsWith("Arrow")) focus(".rack-card");
    else if (key === "Escape" && picked) {
      focus(".rack-card[aria-pressed=true]");
      pick(null);
    } else return false;
    return true;
  });

  const cells = [...new Set(lays.filter(({ card }) => card === picked).map(({ cell }) => cell))];
  const ways = held ? waysFor(picked, held.cell) : [];
  const preview = held ? ways[held.turn % ways.length] : undefined;
  return {
    picked,
    preview,
    places: cells.flatMap((cell): Place[] =>
      waysFor(picked, cell)
        .slice(0, 1)
        .map((way) => ({ cell, points: pointsOf(way) })),
    ),
    playable: mayMove ? lays.map(({ card }) => card) : null,
    pick,
    choose,
    show,
    lay,
  };
}
