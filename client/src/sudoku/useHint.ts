import { useState } from "preact/hooks";
import { useLoaded } from "../lib/hooks";
import { face, language } from "../lib/settings";
import type { Advice } from "../table/Prompt";
import type { Table } from "../table/table";
import { errorText } from "../texts/errors";
import { common } from "../texts/texts";
import type { Accents } from "./Board";
import { cellFromName } from "./grid";
import { t } from "./texts";

/** A sentence of the server's in this player's language, with digits or with colours. */
export const inOwnWords = (text: Record<string, Record<string, string>>): string =>
  text[language.value]?.[face.value === "colours" ? "colours" : "digits"] ?? "";

interface ShownHint {
  advice?: Advice;
  accents: Accents;
  ghosts: Record<number, number>;
  /** What its button says. */
  label: string;
  /** Takes the next stage, or shows the last one again. */
  ask(): unknown;
}

/** The server keeps the stage, so a hint is still there after a reload. */
export function useHint(table: Table, stage: number, mayTake: boolean): ShownHint {
  const key = `${table.seat}:${table.view.prompt}:${stage}`;
  const [dismissed, setDismissed] = useState("");
  const { value, error, retry } = useLoaded(key, async () => (stage ? table.asSeat.hintTaken() : null));
  const ask = () => (mayTake && dismissed !== key ? table.asSeat.takeHint() : setDismissed(""));
  if (error !== undefined) {
    const advice =
      dismissed === key ? undefined : { text: errorText(error), dismiss: () => setDismissed(key) };
    const again = () => {
      setDismissed("");
      retry();
    };
    return { advice, accents: {}, ghosts: {}, label: common("retry"), ask: again };
  }
  if (!value || dismissed === key || table.pending.length)
    return { accents: {}, ghosts: {}, label: t("hint"), ask };

  const cells = value.cells.map(cellFromName);
  const [cell] = cells;
  const accent = cells.length > 1 ? "look" : value.wrong ? "wrong" : "target";
  return {
    advice: { text: inOwnWords(value.text), dismiss: () => setDismissed(key) },
    accents: { [accent]: cells },
    ghosts: value.digit && cell !== undefined ? { [cell]: value.digit } : {},
    label: t(mayTake ? "hintMore" : "hint"),
    ask,
  };
}
