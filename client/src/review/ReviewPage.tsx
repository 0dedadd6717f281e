import { useState } from "preact/hooks";
import { ApiError, isUnanswered } from "../api/errors";
import { fetchReview } from "../api/slowJobs";
import { tableApi } from "../api/tables";
import type { GameRecord, Review } from "../api/types";
import { gameById } from "../games";
import { downloadJson, readText } from "../lib/files";
import { useLoaded } from "../lib/hooks";
import { Link } from "../lib/router";
import { recogniseTable, watchingToken } from "../table/lobby/groupSeats";
import { hostOf } from "../table/membership";
import { savedTable } from "../table/saved";
import { errorText, Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Likenesses } from "../ui/Figure";
import { FileButton } from "../ui/fields";
import { Page } from "../ui/Page";
import { Reviewer } from "./Reviewer";
import { t } from "./texts";

const LARGEST_FILE = 8_000_000;

async function readRecord(file: File): Promise<GameRecord> {
  try {
    const record: unknown = file.size < LARGEST_FILE && JSON.parse(await readText(file));
    // The server checks the rest.
    if (record && typeof record === "object") return record as GameRecord;
  } catch {
    // Whatever is wrong with it, the message below says what to do.
  }
  throw new Problem(t("notARecord"));
}

const levelsIn = ({ players, bots }: Review) =>
  new Map(players.flatMap((name, seat) => (bots[seat] ? [[name, bots[seat]] as const] : [])));

/** A record has only names, so the pictures come from the table. */
async function picturesAt(id: string) {
  const { players } = await tableApi(id, savedTable(id)?.tokens[0] ?? watchingToken(id)).view();
  return players.map(({ name, picture }) => [name, picture] as const);
}

/** The token that sees most of a table's game, with the record unless the results there are each player's own. */
async function accessTo(id: string): Promise<{ id: string; token?: string | null; whole?: GameRecord }> {
  await recogniseTable(id);
  const seat = savedTable(id)?.tokens[0];
  // A group's table takes a token, and any other is better off without one that may be stale.
  const tokens = new Set([null, hostOf(savedTable(id)?.group)?.token, watchingToken(id), seat]);
  for (const token of tokens) {
    const whole = await tableApi(id, token)
      .record()
      .catch((error) =>
        error instanceof ApiError && !isUnanswered(error) ? undefined : Promise.reject(error),
      );
    if (whole) return { id, token, whole };
  }
  return { id, token: seat ?? watchingToken(id) };
}

/** The review of a table's game, or of a record from a file. */
export function ReviewPage({ tableId }: { tableId?: string }) {
  const [chosen, setChosen] = useState<{ file?: File; count: number }>({ count: 0 });
  const [progress, setProgress] = useState(0);
  const { value, error, retry } = useLoaded(`${chosen.count}`, async (signal) => {
    if (!chosen.file && !tableId) return null;
    setProgress(0);
    const game = chosen.file ? { record: await readRecord(chosen.file) } : await accessTo(tableId ?? "");
    const record = "record" in game ? game.record : game.whole;
    return { record, review: await fetchReview(game, setProgress, signal) };
  });
  const pictures =
    useLoaded(`${!value}`, async () => (value && tableId ? picturesAt(tableId) : [])).value ?? [];
  const game = gameById(value?.review.game);
  const busy = value === undefined && error === undefined && !!(tableId || chosen.file);
  const buttons = (
    <div class="row even">
      {tableId ? (
        <Link to={`t/${tableId}`} class="button">
          {t("toTable")}
        </Link>
      ) : (
        <FileButton label={t("open")} onFile={async (file) => setChosen({ file, count: chosen.count + 1 })} />
      )}
      {value?.record && (
        <Button icon="download" onClick={() => downloadJson(`speeltafel-${game?.id}.json`, value.record)}>
          {t("save")}
        </Button>
      )}
    </div>
  );

  return (
    <Page wide={!!game} title={t("title")}>
      {value && game ? (
        <Likenesses value={new Map<string, number | string | null>([...pictures, ...levelsIn(value.review)])}>
          <Reviewer key={chosen.count} game={game} {...value}>
            {buttons}
          </Reviewer>
        </Likenesses>
      ) : (
        <section class="panel stack">
          {!tableId && <p>{t("intro")}</p>}
          {error !== undefined && (
            <p class="bad" role="alert">
              {errorText(error)}
            </p>
          )}
          {error !== undefined && !(error instanceof Problem) && (
            <Button kind="primary" onClick={retry}>
              {common("retry")}
            </Button>
          )}
          {busy && (
            <label class="stack tight">
              {t("thinking")}
              <progress value={progress} />
            </label>
          )}
          {buttons}
        </section>
      )}
    </Page>
  );
}
