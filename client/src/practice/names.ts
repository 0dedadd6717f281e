import { day } from "../lib/format";
import { shapeOf, sizeName } from "../sudoku/grid";
import { isTechnique, techniqueName } from "../sudoku/techniques.texts";
import { levelName } from "../sudoku/texts";
import type { Attempt } from "./attempts";
import { noonOf } from "./days";
import { stepOf } from "./path/steps";
import { t } from "./texts";

/** Such as "Hard", or for a small puzzle "4×4 Easy". */
export const kindName = (level: number, size = 9): string =>
  (size < 9 ? `${sizeName(size)} ` : "") + levelName(level);

export function nameOf({ name, occasion, technique, level, layout }: Attempt): string {
  if (name) return name;
  if (occasion) return t("cardOf", { day: day(noonOf(occasion)) });
  const step = stepOf(technique);
  if (step) return t("stepN", { n: step.number });
  return isTechnique(technique) ? techniqueName(technique) : kindName(level, shapeOf(layout).size);
}
