import { useContext, useEffect, useRef } from "preact/hooks";
import { tableApi } from "../../api/tables";
import { download, downloadJson } from "../../lib/files";
import { isoDay, listed } from "../../lib/format";
import { go, Link } from "../../lib/router";
import { language } from "../../lib/settings";
import { play } from "../../lib/sound";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { ButtonLink } from "../../ui/links";
import { Page } from "../../ui/Page";
import { useShieldOnArrival } from "../../ui/TapShield";
import type { Game } from "../game";
import { isLatecomer, Latecomer, nextSeat } from "../lobby/Latecomer";
import { hostOf } from "../membership";
import { OfflineBanner, TableTools } from "../playing/Menu";
import { NextRival, rivalsAfter } from "../rivals/NextRival";
import { addToken, carryOver, savedTable } from "../saved";
import { FAMILY_SIZE, isTogether, marksOf, type Table } from "../table";
import { Podium } from "../television/Podium";
import { t } from "../texts";
import { Confetti } from "./Confetti";
import { AllGames, cameFrom } from "./following";
import { lostToBots, OneThingToTry } from "./OneThingToTry";
import { OtherGame } from "./OtherGame";
import { Praise } from "./Praise";

/** A big screen moves on to the rematch by itself, after time to read the result. */
const FOLLOW_MS = 4000;

function headline(table: Table): string {
  const { winners, players, abandoned } = table.view;
  const [winner] = winners;
  if (isTogether(table.view) && !abandoned) return t(winners.length ? "solvedTogether" : "stoppedTogether");
  if (winner === undefined && table.view.out_of_time) return t("outOfTime");
  if (winner === undefined) return t(abandoned ? "abandoned" : "noWinner");
  if (players.length === 1) return t("wellDone");
  if (winners.length > 1) return common("shareWin", { names: listed(winners.map(table.nameOf)) });
  if (players[winner]?.stand_in) return t("standInWins", { name: table.nameOf(winner) });
  return table.isYou(winner) ? t("youWin") : common("wins", { name: table.nameOf(winner) });
}

function moveTo(table: Table, id: string): void {
  const saved = savedTable(table.id);
  if (saved) carryOver(saved, id);
  const kept = nextSeat(table.id).value;
  if (kept.isKept && !table.view.group) addToken(id, kept.token);
  if (kept.isKept) nextSeat(table.id).value = { token: "", isKept: false };
  if (table.bigScreen) cameFrom.set(id, table.id);
  go(table.bigScreen ? `t/${id}/screen` : `t/${id}`);
}

/** The name of the next game, once someone has chosen another than this. */
function useOtherGame({ view }: Table): string | undefined {
  return useContext(AllGames).find(({ id }) => id === view.next_game && id !== view.game)?.name;
}

function Again({ table }: { table: Table }) {
  const other = useOtherGame(table);
  const next = table.view.next_table;
  if (table.view.arranged) {
    return (
      <Link to={`g/${table.view.group}/tournament`} class="button primary large">
        {t("toTournament")}
      </Link>
    );
  }
  if (table.seat === null && !table.isHost) {
    if (next) return <Button onClick={() => moveTo(table, next)}>{t("watchRematch")}</Button>;
    return isLatecomer(table) && <Latecomer table={table} />;
  }
  const rematch = async () => moveTo(table, (await table.asSeat.rematch()).id);
  const rivals = rivalsAfter(table);
  const kind = next ? "accent" : rivals?.next === rivals?.played ? "primary" : undefined;
  return (
    <>
      <Button kind={kind} class="large" icon="turn" onClick={rematch}>
        {other ? t("joinOther", { game: other }) : t(next ? "joinRematch" : "rematch")}
      </Button>
      <OtherGame table={table} onMade={(id) => moveTo(table, id)} />
    </>
  );
}

function Tally({ table }: { table: Table }) {
  const { players, winners } = table.view;
  if (players.length < 2 || isTogether(table.view) || !players.some(({ wins }) => wins > 0)) return null;
  const totals = players.map(({ wins }, seat) => ({ seat, won: wins + Number(winners.includes(seat)) }));
  const shown = totals.filter(({ won }) => won > 0 || players.length <= FAMILY_SIZE);
  return (
    <p class="centred tally">
      {t("tally")}: <b>{shown.map(({ seat, won }) => `${table.nameOf(seat)}:\u00a0${won}`).join(" · ")}</b>
    </p>
  );
}

/** `fresh` says that the game ended while this page was open. */
export function Result({ table, game, fresh }: { table: Table<never>; game: Game; fresh: boolean }) {
  const { view, id } = table;
  useShieldOnArrival();
  const other = useOtherGame(table);
  const heading = useRef<HTMLHeadingElement>(null);
  const festive = fresh && view.winners.some((seat) => table.seat === null || table.ownSeats.includes(seat));
  useEffect(() => {
    if (fresh) heading.current?.focus();
    if (festive) play("win");
  }, []);
  useEffect(() => {
    const next = view.next_table;
    if (!next || !(table.bigScreen || nextSeat(id).value.isKept)) return;
    const timer = setTimeout(() => moveTo(table, next), table.bigScreen ? FOLLOW_MS : 0);
    return () => clearTimeout(timer);
  }, [view.next_table, nextSeat(id).value.isKept]);

  const fileName = `speeltafel-${game.id}-${isoDay(Date.parse(view.played))}-${view.code}`;
  // A teacher who raced along sits at a seat like any child's, and gets the record by her key.
  const hostsKey = hostOf(view.group)?.token;
  const keeper = view.may_take_record ? table.asSeat : hostsKey ? tableApi(id, hostsKey) : undefined;
  const saveGame = async () => downloadJson(`${fileName}.json`, await keeper?.record());
  const saveResults = async () => keeper && download(`${fileName}.csv`, await keeper.results(language.value));

  const results = (kind?: "tool") =>
    keeper &&
    table.mayHost &&
    view.players.length > 1 && (
      <Button kind={kind} icon="download" onClick={saveResults}>
        {t("results")}
      </Button>
    );
  // A family has no use for a spreadsheet, so there it is tucked away in the menu.
  const isGroup = view.players.length > FAMILY_SIZE;

  if (table.bigScreen) {
    return (
      <Page title={game.name} tools={<TableTools table={table} />}>
        {festive && <Confetti />}
        <section class="stack result" {...marksOf(table)}>
          <h2>{headline(table)}</h2>
          {isTogether(view) ? <game.Standings table={table} /> : <Podium table={table} game={game} />}
          {!isGroup && <Tally table={table} />}
        </section>
      </Page>
    );
  }
  return (
    <Page wide title={game.name} tools={<TableTools table={table}>{!isGroup && results()}</TableTools>}>
      <OfflineBanner table={table} />
      {festive && <Confetti />}
      <div class="columns">
        <section class="panel stack result" {...marksOf(table)}>
          <h2 ref={heading} tabIndex={-1}>
            {view.winners.length > 0 && <Icon name={isTogether(view) ? "people" : "crown"} />}
            {headline(table)}
          </h2>
          {view.out_of_time && <p class="centred">{t("countsAsItStands")}</p>}
          <Praise table={table} />
          <game.Standings table={table} />
          <Tally table={table} />
          <div role="status" class="unseen">
            {other ? t("otherAsked", { game: other }) : view.next_table && t("rematchAsked")}
          </div>
          {lostToBots(table) && <OneThingToTry table={table} game={game} />}
          <NextRival table={table} fresh={fresh} />
          <Again table={table} />
          <div class="actions">
            {(keeper || table.seat !== null) && (
              <ButtonLink to={`t/${id}/review`} class="tool" icon="chart">
                {t("review")}
              </ButtonLink>
            )}
            {keeper && (
              <Button kind="tool" icon="download" onClick={saveGame}>
                {t("saveGame")}
              </Button>
            )}
            {isGroup && results("tool")}
          </div>
        </section>
        <game.Ending table={table} />
      </div>
    </Page>
  );
}
