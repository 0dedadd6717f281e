import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../api/errors";
import { tableApi } from "../api/tables";
import { gameById } from "../games";
import { dayAndTime, isolated, listed, number } from "../lib/format";
import { Link } from "../lib/router";
import { me } from "../store/people";
import {
  carryOver,
  forgetTable,
  isOwnTurn,
  noteSummary,
  playedAt,
  type SavedTable,
  savedTable,
  savedTables,
} from "../table/saved";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

const AT_A_TIME = 5;
const MOST_NAMES = 4;

/** Notes how a table stands, and takes up its rematch. It sends no token, which would count as being back. */
export async function bringUpToDate(table: SavedTable): Promise<void> {
  const person = me.value.id;
  const view = await tableApi(table.id).view();
  noteSummary(table.id, view);
  const nextId = view.next_table;
  if (!nextId || savedTable(nextId)) return;
  const next = await tableApi(nextId)
    .view()
    .catch(() => null);
  if (!next || me.value.id !== person) return;
  carryOver(table, nextId);
  noteSummary(nextId, next);
}

export function TableLink({ table }: { table: SavedTable }) {
  const { id, summary } = table;
  const game = gameById(table.game);
  const [gone, setGone] = useState(false);
  useEffect(() => {
    bringUpToDate(table).catch((error: ApiError) => setGone(error.status === 404));
  }, [id]);
  if (!game || !summary) return null;
  const winners = listed(summary.winners.map(isolated));
  const status = gone
    ? t("gone")
    : winners
      ? t("wonBy", { names: winners })
      : t(isOwnTurn(table) ? "yourTurn" : summary.status);
  const { names, scores } = summary;
  const withScore = (name: string, seat: number) =>
    game.takesTurns && scores ? `${isolated(name)}: ${number(scores[seat] ?? 0)}` : isolated(name);
  const players =
    names.length > MOST_NAMES ? t("players", { n: names.length }) : names.map(withScore).join(", ");
  return (
    <div class="row">
      <Link to={`t/${id}`} class="line-link grow">
        <game.Art />
        <span class="grow">
          <b>{game.name}</b>
          <small class={isOwnTurn(table) && !gone ? "your-turn" : undefined}>{status}</small>
          <small>{`${players} · ${dayAndTime(playedAt(table)).replaceAll(" ", "\u00a0")}`}</small>
        </span>
        {!gone && <Icon name="next" />}
      </Link>
      {gone && <Button kind="quiet" icon="trash" label={t("forget")} onClick={() => forgetTable(id)} />}
    </div>
  );
}

/** A group lists its own tables. */
export const ownTables = (finished: boolean): SavedTable[] =>
  savedTables.value.filter(
    ({ summary, tokens, hostToken, guided, group }) =>
      summary &&
      !guided &&
      !group &&
      (summary.status === "finished") === finished &&
      (hostToken || tokens.length > 0),
  );

export function YourTables({ title, finished }: { title: string; finished: boolean }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const tables = ownTables(finished);
  if (!tables.length) return null;
  return (
    <section class="panel your-tables">
      <h2>{title}</h2>
      {tables.slice(0, shown).map((table) => (
        <TableLink key={table.id} table={table} />
      ))}
      {tables.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown + AT_A_TIME)}>
          {t("showMore")}
        </Button>
      )}
    </section>
  );
}
