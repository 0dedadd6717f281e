import { type Bound, Choice } from "../../ui/fields";
import { SIZES, type Size } from "../grid";
import { sizeName, t } from "../texts";

export const SizeChoice = (bound: Bound<Size>) => (
  <Choice label={t("size")} options={SIZES.map((size) => [size, sizeName(size)] as const)} {...bound} />
);
