import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../api/http";
import type { View } from "../api/types";
import { gameById } from "../games";
import { day, isolated, listed } from "../lib/format";
import { Link } from "../lib/router";
import { forgetTable, noteSummary, type SavedTable, savedTables } from "../table/saved";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

const AT_FIRST = 3;

function TableLink({ table }: { table: SavedTable }) {
  const { id, summary } = table;
  const game = gameById(table.game);
  const [gone, setGone] = useState(false);
  // Asked without a token, which would count as being back at the table.
  useEffect(() => {
    api<View>("GET", `tables/${id}`).then(
      (view) => noteSummary(id, view),
      (error: ApiError) => setGone(error.status === 404),
    );
  }, [id]);
  if (!game || !summary) return null;
  const winners = listed(summary.winners.map(isolated));
  const status = gone ? t("gone") : winners ? t("wonBy", { names: winners }) : t(summary.status);
  return (
    <div class="row">
      <Link to={`t/${id}`} class="line-link grow">
        <game.Art />
        <span class="grow">
          <b class="name">{game.name}</b>
          <small class="name">
            {[status, day(table.at), summary.names.map(isolated).join(", ")].join(" · ")}
          </small>
        </span>
        {!gone && <Icon name="next" />}
      </Link>
      {gone && <Button kind="quiet" icon="trash" label={t("forget")} onClick={() => forgetTable(id)} />}
    </div>
  );
}

function Tables({ title, finished }: { title: string; finished: boolean }) {
  const [shown, setShown] = useState(AT_FIRST);
  const tables = savedTables.value.filter(
    ({ summary, tokens, hostToken }) =>
      summary && (summary.status === "finished") === finished && (hostToken || tokens.length > 0),
  );
  if (!tables.length) return null;
  return (
    <section class="panel your-tables">
      <h2>{title}</h2>
      {tables.slice(0, shown).map((table) => (
        <TableLink key={table.id} table={table} />
      ))}
      {tables.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown + 10)}>
          {t("showMore")}
        </Button>
      )}
    </section>
  );
}

export const OpenTables = () => <Tables title={t("carryOn")} finished={false} />;
export const FinishedTables = () => <Tables title={t("finishedGames")} finished />;
