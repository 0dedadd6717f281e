import { useEffect, useState } from "preact/hooks";
import { tableApi } from "../../api/tables";
import { range } from "../../lib/format";
import { useChange } from "../../lib/hooks";
import { play } from "../../lib/sound";
import { Button } from "../../ui/Button";
import { announce, complain } from "../../ui/notices";
import { Page } from "../../ui/Page";
import type { Game } from "../game";
import { OfflineBanner, TableTools } from "../playing/Menu";
import { PlayerList } from "../playing/Players";
import { marksOf, type Table } from "../table";
import { Roll } from "../television/Roll";
import { t } from "../texts";
import { AddPlayer, PeopleHere } from "./AddPlayers";
import { CallEveryone } from "./GroupTools";
import { useRememberedHelp } from "./help";
import { HostPlaysQuestion, Introduction, maySit, mustAskHost, PlayToo, SitDown } from "./OwnSeat";
import { Invitation, mayInvite, ShortInvitation } from "./Share";
import { TableOptions, useOptions } from "./TableOptions";

/** Whoever opens a rematch has come to play it, by whichever door. */
function useAgreeToRematch(table: Table): void {
  const silent = table.ownSeats.filter((seat) => table.view.players[seat]?.agreed === false);
  useEffect(() => {
    for (const seat of silent) tableApi(table.id, table.tokenOf(seat)).agree().catch(complain);
  }, [silent.join()]);
}

const SeatsTaken = ({ table: { view } }: { table: Table }) => (
  <h2>
    {t("seatsTaken", { n: view.players.length, most: view.arranged ? view.players.length : view.max_seats })}
  </h2>
);

function WhoPlays({ table }: { table: Table }) {
  const { players, max_seats, arranged } = table.view;
  const hasRoom = players.length < max_seats && !arranged;
  return (
    <section class="panel stack tight">
      <SeatsTaken table={table} />
      {players.length ? <PlayerList table={table} /> : <p class="help">{t("nobodyYet")}</p>}
      {hasRoom && (
        <>
          <div class="people">
            <PlayToo table={table} />
            <PeopleHere table={table} />
          </div>
          <AddPlayer table={table} />
        </>
      )}
    </section>
  );
}

/** Start for the host, a seat for a guest, and for the others what they wait for. */
function Decision({ table, start }: { table: Table; start(): Promise<unknown> }) {
  const [asking, setAsking] = useState(false);
  const { players, min_seats, max_seats, arranged } = table.view;
  const missing = min_seats - players.length;
  if (!table.mayHost) {
    const watches = table.seat === null && !table.bigScreen;
    if (watches && maySit(table)) return <SitDown table={table} />;
    const isLeftOut = watches && players.length >= max_seats;
    return <p class="centred">{t(arranged ? "startsItself" : isLeftOut ? "tableFull" : "hostStarts")}</p>;
  }
  return (
    <>
      <Button
        kind="primary"
        class="large"
        icon="play"
        disabled={missing > 0}
        onClick={() => (mustAskHost(table) ? setAsking(true) : start())}
      >
        {missing > 0 ? t("needMore", { n: missing }) : t("start")}
      </Button>
      {asking && <HostPlaysQuestion table={table} onAnswered={start} onClose={() => setAsking(false)} />}
    </>
  );
}

export function Lobby({ table, game }: { table: Table; game: Game }) {
  const { view } = table;
  useAgreeToRematch(table);
  useRememberedHelp(table);
  const chosen = useOptions(table);
  const n = view.players.length;
  useChange(n, (before) => {
    if (n < before) return;
    announce(t("joined", { name: table.nameOf(n - 1) }));
    play("place");
  });
  const decision = <Decision table={table} start={() => chosen.allSent().then(table.asHost.start)} />;

  // The options can show the puzzle and name the final's card, so the big screen has none.
  const onTelevision = (
    <div class="lobby" {...marksOf(table)}>
      <section class="panel" aria-label={t("invite")}>
        <Invitation table={table} withLink={false} />
      </section>
      <section class="panel stack tight">
        <SeatsTaken table={table} />
        <Roll table={table} seats={range(n)} columns={4} />
        {decision}
      </section>
    </div>
  );
  const inHand = (
    <div class="columns lobby" {...marksOf(table)}>
      <div class="stack">
        <Introduction table={table} />
        <WhoPlays table={table} />
      </div>
      <div class="stack">
        {mayInvite(table) && (
          <section class="panel stack tight" aria-label={t("invite")}>
            <CallEveryone table={table} />
            <ShortInvitation table={table} />
          </section>
        )}
        {(table.mayHost || !view.arranged) && <TableOptions table={table} game={game} {...chosen} />}
        {decision}
      </div>
    </div>
  );
  return (
    <Page wide title={game.name} tools={<TableTools table={table} />}>
      <OfflineBanner table={table} />
      {table.bigScreen ? onTelevision : inHand}
    </Page>
  );
}
