import { day } from "../lib/format";
import { isTechnique, techniqueName } from "../sudoku/techniques.texts";
import { levelName } from "../sudoku/texts";
import type { Attempt } from "./attempts";
import { noonOf } from "./days";
import { t } from "./texts";

export function nameOf({ occasion, technique, level }: Attempt): string {
  if (occasion) return t("cardOf", { day: day(noonOf(occasion)) });
  return isTechnique(technique) ? techniqueName(technique) : levelName(level);
}
