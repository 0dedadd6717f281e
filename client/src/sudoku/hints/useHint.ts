import { useEffect, useState } from "preact/hooks";
import type { HintPage } from "../../api/types";
import { useChange, useKeys } from "../../lib/hooks";
import type { Table } from "../../table/table";
import { complain } from "../../ui/notices";
import { toStrings } from "../board/notes";
import type { BoardInput } from "../board/useBoardInput";
import { noteFact } from "../stars/learning";
import { isTechnique } from "../techniques.texts";
import { paced } from "./pace";

export type ShownHint = ReturnType<typeof useHint>;

interface Asking {
  /** What the hint is about. It closes when this changes. */
  position: string;
  input: BoardInput;
  /** Whether a hint may be asked now. */
  allowed: boolean;
  /** Fetches the hint, which also counts it. */
  take(notes: string[]): Promise<{ pages: HintPage[] }>;
}

/** A hint for the board and the notes as they are. */
export function useHint({ position, input, allowed, take }: Asking) {
  const { board } = input.history.now();
  const key = `${position}:${allowed}`;
  const [open, setOpen] = useState<{
    key: string;
    pages: HintPage[];
    full: HintPage[];
    index: number;
  } | null>(null);
  const shown = open?.key === key ? open : null;
  const page = shown?.pages[shown.index];
  const close = () => setOpen(null);
  useChange(key, close);

  const ask = async () => {
    const { brief, full } = paced((await take(toStrings(board, input.marks))).pages);
    input.reset();
    setOpen({ key, pages: brief, full, index: 0 });
  };
  const turnTo = (index: number) => shown?.pages[index] && setOpen({ ...shown, index });

  const technique = page?.technique;
  useEffect(() => {
    const hour = Math.floor(Date.now() / 3_600_000);
    if (isTechnique(technique)) noteFact(technique, "hint", `hint:${technique}:${hour}`);
  }, [technique]);

  useKeys(({ key: pressed }) => {
    if (pressed.toLowerCase() !== "h" || !allowed) return false;
    if (!shown) ask().catch(complain);
    else if (shown.index + 1 < shown.pages.length) turnTo(shown.index + 1);
    else close();
    return true;
  });

  const isFolded = !!shown && shown.pages !== shown.full && !!page?.notes_after.length;
  const unfold = isFolded ? () => setOpen({ ...shown, pages: shown.full }) : undefined;

  return {
    board,
    unfold,
    pages: shown?.pages ?? [],
    index: shown?.index ?? 0,
    page,
    allowed,
    ask,
    turnTo,
    close,
  };
}

/** The server hints at the board as it has it, so the pieces that are on their way must arrive first. */
export const hintAt =
  (table: Table): Asking["take"] =>
  async (notes) => {
    await table.connection.delivered();
    return table.asSeat.takeHint(notes);
  };
