import { lazy } from "../ui/lazy";
import { Pending } from "../ui/Page";

export const TablePage = lazy(async () => (await import("./TablePage")).TablePage, Pending, {
  isStyledAlready: true,
});
