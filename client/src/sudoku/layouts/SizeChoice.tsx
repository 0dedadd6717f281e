import type { Options } from "../../api/types";
import { common } from "../../texts/texts";
import { type Bound, Choice } from "../../ui/fields";
import { SIZES, type Size, sizeName } from "../grid";

export const sizeIn = (options: Options): Size => SIZES.find((size) => size === options.size) ?? 9;

export const SizeChoice = (bound: Bound<Size> & { label?: string }) => (
  <Choice label={common("size")} options={SIZES.map((size) => [size, sizeName(size)] as const)} {...bound} />
);
