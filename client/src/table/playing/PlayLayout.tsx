import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect } from "preact/hooks";
import { classes, number } from "../../lib/format";
import { useChange, useLasting, useWakeLock } from "../../lib/hooks";
import { play } from "../../lib/sound";
import { useSpoken } from "../../lib/speech";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { announce, notify } from "../../ui/notices";
import { Bar, useTitle } from "../../ui/Page";
import { useShieldOnArrival } from "../../ui/TapShield";
import { isSearching, stopSearching } from "../challenge";
import { FlatQuestion } from "../flat/choice";
import { isLatecomer, Latecomer } from "../lobby/Latecomer";
import { Invitation } from "../lobby/Share";
import { marksOf, type Table } from "../table";
import { t } from "../texts";
import { OfflineBanner, TableTools } from "./Menu";
import { Avatar, HelpMark, mayStandIn, presence, standIn } from "./Players";

/** A seat is not offered to a bot for a phone that dozed off a moment ago. */
const PATIENCE_MS = 5000;
const WARN_MS = 120_000;

export function turnWords(table: Table): string {
  const [seat] = table.view.to_move;
  if (seat === undefined) return "";
  if (table.pending.length) return t("sending");
  return table.isYou(seat) ? t("yourTurn") : t("turnOf", { name: table.nameOf(seat) });
}

/** Among many tabs a title is cut off, and only the icon shows. */
function useTurnIcon(myTurn: boolean): void {
  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    if (!icon || !myTurn) return;
    const usual = icon.href;
    icon.href = new URL("icon-turn.svg", usual).href;
    return () => {
      icon.href = usual;
    };
  }, [myTurn]);
}

/** Keeps the screen on, sounds your turn, and tells everyone when a seat changes hands. */
export function usePlayScreen(table: Table): void {
  useWakeLock();
  useShieldOnArrival();
  const { view, myTurn, game } = table;
  useTitle(myTurn && game.takesTurns ? `● ${turnWords(table)}` : game.name);
  useTurnIcon(myTurn && game.takesTurns);
  useSpoken(myTurn && game.takesTurns && !table.guide ? turnWords(table) : "");
  useEffect(() => {
    if (!myTurn || !game.takesTurns) return;
    play("turn");
    announce(turnWords(table));
  }, [myTurn, table.seat]);
  useChange(view.players, (before) => {
    view.players.forEach(({ handover, stand_in }, seat) => {
      const name = table.nameOf(seat);
      if (handover && handover !== before[seat]?.handover) notify(t(handover, { name }));
      else if (stand_in && !before[seat]?.stand_in) notify(t("standsIn", { name }));
    });
  });
}

function SeatBanner({ table }: { table: Table }) {
  const { view, seat } = table;
  const awaited = view.to_move.length > 1 || !view.sees_all ? [] : view.to_move;
  const missing = awaited.find((other) => !table.ownSeats.includes(other) && mayStandIn(table, other));
  const overdue = useLasting(missing !== undefined, PATIENCE_MS);
  if (seat !== null && view.players[seat]?.stand_in && !table.shared) {
    return (
      <p class="banner">
        {t("botPlaysYou")}
        <Button onClick={table.asSeat.reclaim}>{t("takeBack")}</Button>
      </p>
    );
  }
  if (isSearching(table.id)) {
    return (
      <p class="banner">
        {t("findBetter")}
        <Button onClick={() => stopSearching(table.id)}>{t("justPlayOn")}</Button>
      </p>
    );
  }
  if (isLatecomer(table))
    return (
      <div class="banner">
        <Latecomer table={table} />
      </div>
    );
  if (missing === undefined || !overdue) return null;
  return (
    <p class="banner">
      {t(table.pulse?.connected[missing] ? "isIdle" : "isGone", { name: table.nameOf(missing) })}
      <Button onClick={() => standIn(table, missing)}>{t("standIn")}</Button>
    </p>
  );
}

function RoundEnding({ table }: { table: Table }) {
  const left = table.pulse?.limit_ms_left ?? Infinity;
  if (left > WARN_MS) return null;
  return <p class="banner">{t("roundEndsIn", { n: Math.max(1, Math.ceil(left / 60_000)) })}</p>;
}

function Paused({ table }: { table: Table }) {
  const byHost = table.view.paused === "host";
  return (
    <div class="panel stack centred interlude" role="status">
      <h2>{t("paused")}</h2>
      <p>{t(byHost ? "pausedByHost" : "pausedAway")}</p>
      {byHost && table.mayHost && (
        <Button kind="primary" icon="play" onClick={table.asHost.resume}>
          {t("resume")}
        </Button>
      )}
    </div>
  );
}

interface SeatProps {
  table: Table;
  seat: number;
  /** Takes the avatar's place. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

/** Inside it, only that seat is drawn. */
export const OnlySeat = createContext<number | null>(null);

export function Seat({ table, seat, picture, children }: SeatProps) {
  if ((useContext(OnlySeat) ?? seat) !== seat) return null;
  const active = table.game.takesTurns && table.view.to_move.includes(seat);
  return (
    <li data-seat={seat} class={classes("seat", active && "active", table.isYou(seat) && "own")}>
      {picture}
      <span class="grow">
        <span class="seat-name" title={presence(table, seat)}>
          <Avatar table={table} seat={seat} />
          <bdi class="name">{table.names[seat]}</bdi>
          <HelpMark table={table} seat={seat} />
        </span>
        <span class="unseen">{`, ${presence(table, seat)}, ${active ? `${t("inTurn")}, ` : ""}`}</span>
        <span class="seat-facts">{children}</span>
      </span>
    </li>
  );
}

export const Score = ({ points }: { points: number }) => (
  <b key={points} class="bump" role="img" aria-label={common("points", { n: points })}>
    {number(points)}
  </b>
);

interface PlayLayoutProps {
  table: Table;
  /** A `Seat` for each player who is shown. */
  seats: ComponentChildren;
  stage: ComponentChildren;
  /** Shown only where there is room to spare. */
  aside?: ComponentChildren;
  /** The prompt, the hand and the buttons. */
  children: ComponentChildren;
}

export const Stage = ({ table, children }: { table: Table; children: ComponentChildren }) => (
  <div class="stage">{table.view.paused ? <Paused table={table} /> : children}</div>
);

function AlongTheEdge({ table, seats, stage, children }: PlayLayoutProps) {
  useLayoutEffect(() => table.edge?.show?.({ stage, seats }));
  return (
    <>
      {children}
      <OfflineBanner table={table} />
      {table.edge?.show && <SeatBanner table={table} />}
    </>
  );
}

function WholeScreen({ table, seats, stage, aside, children }: PlayLayoutProps) {
  usePlayScreen(table);
  return (
    <div class={classes("play", `play-${table.game.id}`, table.guide && "guided")} {...marksOf(table)}>
      <Bar title={table.game.name} tools={<TableTools table={table} />} />
      <main>
        {seats && <ul class="plain seats">{seats}</ul>}
        <Stage table={table}>{stage}</Stage>
        <div class="aside">
          {aside}
          {table.bigScreen && (
            <div class="panel">
              <Invitation table={table} withLink={false} />
            </div>
          )}
        </div>
        <div class="controls">
          <OfflineBanner table={table} />
          <RoundEnding table={table} />
          <SeatBanner table={table} />
          <FlatQuestion table={table} />
          {children}
        </div>
      </main>
    </div>
  );
}

/** The screen of a running game. It never scrolls: the stage takes what room the rest leaves. */
export const PlayLayout = (props: PlayLayoutProps) =>
  props.table.edge ? <AlongTheEdge {...props} /> : <WholeScreen {...props} />;
