/** Whether a tablet lies flat between the players, which only they can say. */
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { savedTable, saveTable } from "../saved";
import type { Table } from "../table";
import { t } from "../texts";

const TABLET = "(pointer: coarse) and (min-width: 600px) and (min-height: 600px)";

/** It holds several seats, or none while all have their own phones. */
const mayLieFlat = ({ id, game, view, shared, seat, bigScreen, guide }: Table): boolean =>
  game.takesTurns &&
  view.players.length > 1 &&
  (shared || seat === null) &&
  !bigScreen &&
  !guide &&
  !!savedTable(id) &&
  matchMedia(TABLET).matches;

export const liesFlat = (table: Table): boolean => !!savedTable(table.id)?.flat && mayLieFlat(table);

export const FlatQuestion = ({ table }: { table: Table }) =>
  mayLieFlat(table) &&
  savedTable(table.id)?.flat === undefined && (
    <p class="banner">
      {t("flatQuestion")}
      <Button onClick={() => saveTable(table.id, { flat: true })}>{t("flatYes")}</Button>
      <Button onClick={() => saveTable(table.id, { flat: false })}>{t("flatNo")}</Button>
    </p>
  );

export const FlatSwitch = ({ table }: { table: Table }) =>
  mayLieFlat(table) && (
    <Switch label={t("flat")} value={liesFlat(table)} onChange={(flat) => saveTable(table.id, { flat })} />
  );
