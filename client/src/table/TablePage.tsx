import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api } from "../api/http";
import type { Seated } from "../api/types";
import { gameById } from "../games";
import { useChange, useLoaded } from "../lib/hooks";
import { reducedMotion } from "../lib/settings";
import { play } from "../lib/sound";
import { errorText, Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { complain, notify } from "../ui/notices";
import { Page, Pending } from "../ui/Page";
import type { Connection } from "./connection";
import { useLasting } from "./happenings";
import { Lobby } from "./Lobby";
import { Result } from "./Result";
import { addToken, dropToken, noteSummary, savedTable, saveTable } from "./saved";
import { inHand, type Table, tableOf, useConnections } from "./table";
import { t } from "./texts";
import "./table.css";
import "./play.css";

/** The last move gets this long to be seen before the result takes its place. */
const LAST_LOOK_MS = 1600;

/** Takes the keys from a link's #fragment, which no server ever sees, and wipes them from the address. */
async function takeKeys(id: string): Promise<true> {
  const keys = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(null, "", location.pathname);
  const [seat, hostToken, ticket] = ["seat", "host", "ticket"].map((name) => keys.get(name));
  if (seat) addToken(id, seat);
  if (hostToken && !savedTable(id)?.hostToken) saveTable(id, { hostToken });
  if (savedTable(id)) saveTable(id, {});
  if (!ticket) return true;
  const claim = api<Seated>("POST", `tables/${id}/claim`, {
    token: savedTable(id)?.tokens[0],
    body: { ticket },
  });
  await claim.then(({ token }) => addToken(id, token), complain);
  return true;
}

export function TablePage({ id, bigScreen }: { id: string; bigScreen: boolean }) {
  const [visit, setVisit] = useState(0);
  const again = () => setVisit((count) => count + 1);
  useEffect(() => {
    addEventListener("hashchange", again);
    return () => removeEventListener("hashchange", again);
  }, []);
  const { value: ready } = useLoaded(`${visit}`, () => takeKeys(id));
  return ready ? <Connected key={visit} id={id} bigScreen={bigScreen} reconnect={again} /> : <Pending />;
}

function Connected({ id, bigScreen, reconnect }: { id: string; bigScreen: boolean; reconnect(): void }) {
  const saved = savedTable(id);
  const tokens = saved?.tokens.length && !bigScreen ? saved.tokens : [saved?.hostToken ?? null];
  const connections = useConnections(id, tokens);
  const held = useRef<Connection | undefined>(undefined);
  held.current = inHand(connections, held.current);

  const cutOff = connections.find((connection) => connection.ended.value);
  const reason = cutOff?.ended.value;
  const lostToken = reason?.status === 401 ? cutOff?.token : null;
  useEffect(() => {
    if (!lostToken || !savedTable(id)) return;
    dropToken(id, lostToken);
    notify(t("removed"));
  }, [lostToken]);

  if (cutOff?.token && reason?.code === "seat_handed_over") {
    return <HandedOver id={id} token={cutOff.token} reason={reason} reconnect={reconnect} />;
  }
  if (reason && !lostToken) return <Pending error={reason} />;
  const [connection, view] = [held.current, held.current?.view.value];
  if (!connection || !view) {
    return <Pending error={connections[0]?.online.value ? undefined : new Problem(t("reconnecting"))} />;
  }
  const game = gameById(view.game);
  if (!game) return <Pending error={new Problem(common("noPage"))} />;
  return <Stage table={tableOf({ id, game, view, connection, connections, bigScreen })} />;
}

function Stage({ table }: { table: Table }) {
  const { view, game, connection } = table;
  useEffect(() => noteSummary(table.id, view), [view]);
  useEffect(() => game.Play.preload(), []);
  useEffect(() => game.Standings.preload(), []);

  const refused = connection.refused.value;
  useEffect(() => {
    if (!refused) return;
    complain(refused.error);
    play("wrong");
    const timer = setTimeout(() => (connection.refused.value = null), 1500);
    return () => clearTimeout(timer);
  }, [refused]);
  useChange(view.status, () => scrollTo(0, 0));

  const finished = view.status === "finished";
  const cameLate = useRef(finished).current;
  const seen = useLasting(finished, LAST_LOOK_MS);
  if (view.status === "waiting") return <Lobby table={table} />;
  if (finished && (seen || cameLate || view.abandoned || reducedMotion()))
    return <Result table={table} fresh={!cameLate} />;
  return <game.Play table={table} />;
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
        <Button kind="primary" onClick={() => api("POST", `tables/${id}/reclaim`, { token }).then(reconnect)}>
          {t("takeBack")}
        </Button>
        <Button onClick={() => dropToken(id, token)}>{t("justWatch")}</Button>
      </section>
    </Page>
  );
}
