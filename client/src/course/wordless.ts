/** The first page of a lesson on singles, which shows the step without a word. */
import type { Drill, Technique } from "../api/types";
import { language } from "../lib/settings";
import { digitAt, isFilled, shapeOf } from "../sudoku/grid";
import { pieceName } from "../sudoku/texts";
import { t } from "./texts";

export function wordless(technique: Technique, { board, notes, pages }: Drill) {
  const last = pages.at(-1);
  if (notes.length || !last?.place) return undefined;
  const { cell, digit } = last.place;
  const reasons = pages.find(({ stage }) => stage === 3) ?? last;
  const hops =
    technique === "full-house" ? last.area.filter((other) => isFilled(board, other)) : reasons.orange;
  const isAboutOnePiece = technique === "hidden-single";
  const label = t(isAboutOnePiece ? "watchPlace" : "watchPiece", { piece: pieceName(digit) });
  const text = { [language.value]: { digits: label, colours: label } };
  return {
    page: { ...reasons, text, blue: [cell], place: null },
    hops,
    label,
    digits: isAboutOnePiece ? [digit] : shapeOf(board).digits,
    seen: isAboutOnePiece ? [] : hops.map((other) => digitAt(board, other)),
  };
}
