import type { Options } from "../../api/types";
import { type Bound, Choice } from "../../ui/fields";
import { SIZES, type Size } from "../grid";
import { sizeName, t } from "../texts";

export const sizeIn = (options: Options): Size => SIZES.find((size) => size === options.size) ?? 9;

export const SizeChoice = (bound: Bound<Size> & { label?: string }) => (
  <Choice label={t("size")} options={SIZES.map((size) => [size, sizeName(size)] as const)} {...bound} />
);
