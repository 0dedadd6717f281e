import { useState } from "preact/hooks";
import type { TrioView } from "../../api/types";
import { useSpoken } from "../../lib/speech";
import { isHelped, type Table } from "../../table/table";
import { inOwnWords } from "../../texts/catalogue";
import type { useLaying } from "./useLaying";

/** A helped player's hint. Its words stay for as long as the move that they speak of is the one on show. */
export function useGoodMove(table: Table<TrioView>, { show, preview, picked }: ReturnType<typeof useLaying>) {
  const turn = `${table.seat}:${table.view.prompt}`;
  const [given, setGiven] = useState<{ turn: string; move: string | null; words: string } | null>(null);
  const isOnShow = given?.move?.startsWith("lay") ? preview?.move === given.move : !picked;
  const words = given?.turn === turn && isOnShow && !table.pending.length ? given.words : undefined;
  useSpoken(words ?? "");
  const ask = async () => {
    const { move, text } = await table.asSeat.takeHint();
    show(move);
    setGiven({ turn, move, words: inOwnWords(text) });
  };
  return { words, ask: isHelped(table.view, table.seat) ? ask : undefined };
}
