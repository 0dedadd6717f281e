import { type Bound, Choice } from "../../ui/fields";
import { LEVELS, levelName, t } from "../texts";

/** The one scale of difficulty. The box's cards have the first four levels. */
export const LevelChoice = ({
  levels = LEVELS,
  ...bound
}: Bound<number> & { levels?: readonly number[] }) => (
  <Choice label={t("howHard")} options={levels.map((level) => [level, levelName(level)])} {...bound} />
);
