import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../api/errors";
import { tableApi } from "../api/tables";
import { isOnDevice, locate } from "../api/ways";
import { isKept } from "../lib/edition";
import { useChange, useLasting, useLoaded } from "../lib/hooks";
import { go } from "../lib/router";
import { reducedMotion } from "../lib/settings";
import { play } from "../lib/sound";
import { errorText, Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Likenesses } from "../ui/Figure";
import { lazy } from "../ui/lazy";
import { complain, notify } from "../ui/notices";
import { Page, Pending } from "../ui/Page";
import { challenging } from "./challenge";
import { AllGames, cameFrom } from "./ending/following";
import { liesFlat } from "./flat/choice";
import type { Game } from "./game";
import type { Connection } from "./line/connection";
import { useConnections } from "./line/useConnections";
import { recogniseTable, watchingToken } from "./lobby/groupSeats";
import { Lobby } from "./lobby/Lobby";
import { lookForOwnSeat, takeSeatOver } from "./lobby/seating";
import { memberships } from "./membership";
import { Reactions } from "./playing/Reactions";
import { levelNumber } from "./rivals/rivals";
import { addToken, carryOver, dropToken, noteSummary, savedTable, saveTable, tableBefore } from "./saved";
import { inHand, isTogether, type Table, tableOf } from "./table";
import { t } from "./texts";

const Result = lazy(async () => (await import("./ending/Result")).Result, Pending);
const Flat = lazy(async () => (await import("./flat/Flat")).Flat, Pending);
const Television = lazy(async () => (await import("./television/Television")).Television, Pending);
const Guided = lazy(async () => (await import("./guide/Guided")).Guided, Pending);

/** The last move gets this long to be seen before the result takes its place. */
const LAST_LOOK_MS = 1600;

/** Takes the keys from a link's #fragment, which no server ever sees, and wipes them from the address. */
async function takeKeys(id: string, bigScreen: boolean): Promise<true> {
  const keys = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  const [seat, move, hostToken, ticket] = ["seat", "move", "host", "ticket"].map((name) => keys.get(name));
  if (seat) addToken(id, seat);
  if (hostToken && !savedTable(id)?.hostToken) saveTable(id, { hostToken });
  if (savedTable(id)) saveTable(id, {});
  await locate(id);
  if (move) await takeSeatOver(id, move).catch(complain);
  await recogniseTable(id, bigScreen);
  if (!ticket) return true;
  const claim = tableApi(id, savedTable(id)?.tokens[0]).claim(ticket);
  await claim.then(({ token }) => addToken(id, token), complain);
  return true;
}

interface TablePageProps {
  games: Game[];
  id: string;
  bigScreen: boolean;
}

export function TablePage(props: TablePageProps) {
  const [visit, setVisit] = useState(0);
  const again = () => setVisit((count) => count + 1);
  useEffect(() => {
    addEventListener("hashchange", again);
    return () => removeEventListener("hashchange", again);
  }, []);
  const { value: ready, error, retry } = useLoaded(`${visit}`, () => takeKeys(props.id, props.bigScreen));
  const needsNoKeys = isOnDevice(props.id) && !!savedTable(props.id)?.tokens.length;
  return ready || needsNoKeys ? (
    <Connected key={visit} {...props} reconnect={again} />
  ) : (
    <Pending error={error} retry={retry} />
  );
}

function Connected({ games, id, bigScreen, reconnect }: TablePageProps & { reconnect(): void }) {
  const saved = savedTable(id);
  const tokens = saved?.tokens.length && !bigScreen ? saved.tokens : [watchingToken(id, bigScreen)];
  const connections = useConnections(id, tokens, bigScreen);
  const held = useRef<Connection | undefined>(undefined);
  held.current = inHand(connections, held.current);
  const [, setHandovers] = useState(0);
  const hold = (next?: Connection) => {
    held.current = next;
    setHandovers((count) => count + 1);
  };

  const cutOff = connections.find((connection) => connection.ended.value);
  const reason = cutOff?.ended.value;
  const isGroupKey = memberships.value.some(({ token }) => token === cutOff?.token);
  const lostToken = reason?.status === 401 && !isGroupKey ? cutOff?.token : null;
  useEffect(() => {
    if (!lostToken || !savedTable(id)) return;
    dropToken(id, lostToken);
    notify(t(tokens.length > 1 ? "seatGone" : "removed"));
  }, [lostToken]);

  const backTo = bigScreen && reason?.code === "no_such_table" ? cameFrom.get(id) : undefined;
  useEffect(() => void (backTo && go(`t/${backTo}/screen`, { replace: true })), [backTo]);

  const [connection, view] = [held.current, held.current?.view.value];
  const before = view && tableBefore(id, view);
  useEffect(() => void (before && carryOver(before, id)), [before]);

  if (cutOff?.token && reason?.code === "seat_handed_over") {
    return <HandedOver id={id} token={cutOff.token} reason={reason} reconnect={reconnect} />;
  }
  if (reason && !lostToken && !backTo) return <Pending error={reason} />;
  if (!connection || !view || before) {
    const why = isOnDevice(id)
      ? common("restarting")
      : isKept()
        ? common("needsInternet")
        : t("reconnecting");
    return <Pending error={connections[0]?.online.value ? undefined : new Problem(why)} />;
  }
  const game = games.find(({ id }) => id === view.game);
  if (!game) return <Pending error={new Problem(common("noPage"))} />;
  const likenesses = new Map(
    view.players.map(({ name, bot, picture }) => [name, bot ? levelNumber(bot) : picture]),
  );
  const table = tableOf<never>({ id, game, view, connection, connections, bigScreen, hold });
  const screen = (
    <AllGames value={games}>
      <Screen game={game} table={table} />
      <Reactions table={table} />
    </AllGames>
  );
  return <Likenesses value={likenesses}>{bigScreen ? <Television>{screen}</Television> : screen}</Likenesses>;
}

/** The lobby, the game or the result. */
function Screen({ table, game }: { table: Table<never>; game: Game }) {
  const { view, connection } = table;
  useEffect(() => noteSummary(table.id, view), [view]);
  useEffect(() => lookForOwnSeat(table.id), [view.players.length, connection.online.value]);
  // A guest gets the lobby alone, and the game while they wait for its start.
  const takesPart = table.seat !== null || table.mayHost || table.bigScreen || view.status !== "waiting";
  useEffect(() => {
    if (!takesPart) return;
    for (const screen of [game.Play, Result, game.Standings, game.Ending, Flat]) screen.preload();
    if (view.status === "waiting") game.Options.preload();
  }, [takesPart]);

  const refused = connection.refused.value;
  useEffect(() => {
    // Whoever reached for the last square while a partner filled it has made no mistake.
    if (!refused || (isTogether(view) && view.winners.length)) return;
    complain(refused.error);
    play("wrong");
    const timer = setTimeout(() => (connection.refused.value = null), 1500);
    return () => clearTimeout(timer);
  }, [refused]);
  useChange(view.status, () => scrollTo(0, 0));

  const finished = view.status === "finished";
  const cameLate = useRef(finished).current;
  const seen = useLasting(finished, LAST_LOOK_MS);
  if (view.status === "waiting") return <Lobby table={table} game={game} />;
  if (savedTable(table.id)?.guided) return <Guided table={table} game={game} />;
  if (finished && (seen || cameLate || view.abandoned || reducedMotion()))
    return <Result table={table} game={game} fresh={!cameLate} />;
  if (liesFlat(table)) return <Flat table={table} game={game} />;
  return <game.Play table={challenging(table)} />;
}

interface HandedOverProps {
  id: string;
  token: string;
  reason: ApiError;
  reconnect(): void;
}

function HandedOver({ id, token, reason, reconnect }: HandedOverProps) {
  return (
    <Page title="Speeltafel">
      <section class="panel stack">
        <p role="alert">{errorText(reason)}</p>
        <Button kind="primary" onClick={() => tableApi(id, token).reclaim().then(reconnect)}>
          {t("takeBack")}
        </Button>
        <Button onClick={() => dropToken(id, token)}>{t("justWatch")}</Button>
      </section>
    </Page>
  );
}
