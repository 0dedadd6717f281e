import { useState } from "preact/hooks";
import type { Ticket } from "../api/types";
import { classes } from "../lib/format";
import { type BotLevel, common } from "../texts/texts";
import { Button } from "../ui/Button";
import { confirmed, Dialog } from "../ui/Dialog";
import { Form, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { KeyLink } from "./Share";
import { dropToken, savedTable } from "./saved";
import type { Table } from "./table";
import { t } from "./texts";

/** Unknown counts as connected: nobody is called away before the first pulse. */
const isAway = ({ view, pulse }: Table, seat: number): boolean =>
  !view.players[seat]?.bot && pulse?.connected[seat] === false;

export const mayStandIn = (table: Table, seat: number): boolean =>
  table.mayHost &&
  table.view.status === "playing" &&
  !table.ownSeats.includes(seat) &&
  !table.view.players[seat]?.bot &&
  !table.view.players[seat]?.stand_in &&
  (isAway(table, seat) || !!table.pulse?.idle[seat]);

export const standIn = (table: Table, seat: number) =>
  table.asHost("POST", `/seats/${seat}/stand-in`, { bot: "medium" });

export function Avatar({ table, seat }: { table: Table; seat: number }) {
  const player = table.view.players[seat];
  const isBot = !!(player?.bot ?? player?.stand_in);
  const away = !isBot && isAway(table, seat);
  return (
    <span class={classes("avatar", `seat-${seat % 4}`, away && "away")}>
      <Icon name={isBot ? "bot" : away ? "offline" : "person"} />
    </span>
  );
}

export function presence(table: Table, seat: number): string {
  const player = table.view.players[seat];
  if (player?.bot) return t("botOf", { level: common(player.bot as BotLevel).toLowerCase() });
  if (player?.stand_in) return t("botStandsIn");
  if (table.ownSeats.includes(seat)) return t(table.shared ? "onThisDevice" : "you");
  if (!player?.agreed) return t("notYet");
  return t(isAway(table, seat) ? "away" : "here");
}

function SeatDialog({ table, seat, onClose }: { table: Table; seat: number; onClose(): void }) {
  const { view, mayHost } = table;
  const [name, setName] = useState(table.names[seat] ?? "");
  const [link, setLink] = useState<{ keys: Record<string, string>; help: string } | null>(null);
  const token = table.tokenOf(seat);
  const waiting = view.status === "waiting";
  const path = `/seats/${seat}`;
  const call = mayHost ? table.asHost : table.asSeat;
  const who = { name: table.nameOf(seat) };

  const remove = async () => {
    await call("DELETE", path);
    if (token) dropToken(table.id, token);
    onClose();
  };
  const moveSeat = (seatToken: string) => {
    const host = table.shared ? undefined : savedTable(table.id)?.hostToken;
    setLink({ keys: { seat: seatToken, ...(host && { host }) }, help: t("moveSeatHelp") });
  };
  const handBack = async () => {
    const { ticket } = await table.asHost<Ticket>("POST", `${path}/handover`);
    setLink({ keys: { ticket }, help: t("handBackHelp", who) });
  };
  const stopWaiting = async () => {
    if (!(await confirmed(t("stopWaitingSure", who), t("stopWaiting")))) return;
    await table.asHost("POST", "/timeout", { seat, version: table.view.version });
    onClose();
  };

  return (
    <Dialog title={who.name} onClose={onClose}>
      {link ? (
        <KeyLink table={table} {...link} />
      ) : (
        <>
          {(mayHost || waiting) && (
            <Form
              class="row bottom"
              onSubmit={() => call("PATCH", path, { name: name.trim() }).then(onClose)}
            >
              <div class="grow">
                <TextField label={common("name")} value={name} onChange={setName} />
              </div>
              <Button submit>{t("rename")}</Button>
            </Form>
          )}
          {token && (
            <Button icon="phone" onClick={() => moveSeat(token)}>
              {t("moveSeat")}
            </Button>
          )}
          {mayStandIn(table, seat) && (
            <Button icon="bot" onClick={() => standIn(table, seat).then(onClose)}>
              {t("standIn")}
            </Button>
          )}
          {mayHost && isAway(table, seat) && (
            <Button icon="phone" onClick={handBack}>
              {t("handBack")}
            </Button>
          )}
          {mayHost && !token && table.game.isRace && view.to_move.includes(seat) && (
            <Button icon="flag" onClick={stopWaiting}>
              {t("stopWaiting")}
            </Button>
          )}
          {waiting && (
            <Button kind="danger" icon="close" onClick={remove}>
              {t(token ? "leave" : "remove")}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}

/** Everyone at the table, whether they are there, and what may be done about it. */
export function PlayerList({ table }: { table: Table }) {
  const { players } = table.view;
  const [open, setOpen] = useState<{ seat: number; name: string } | null>(null);
  const host = players.findIndex((player) => player.host);
  return (
    <>
      <ul class={classes("plain players", players.length > 8 && "many")}>
        {players.map(({ name, handover }, seat) => (
          <li key={seat} class="row">
            <Avatar table={table} seat={seat} />
            <span class="grow">
              <bdi class="name">{name}</bdi>
              <small class="help">
                {[
                  presence(table, seat),
                  seat === host && t("host"),
                  handover === "claimed" && t("handedOver"),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            {(table.mayHost || table.ownSeats.includes(seat)) && (
              <Button
                kind="quiet"
                icon="more"
                label={t("aboutSeat", { name: table.nameOf(seat) })}
                onClick={() => setOpen({ seat, name })}
              />
            )}
          </li>
        ))}
      </ul>
      {/* Seats move up when someone leaves the lobby; the dialog must not end up on another person. */}
      {open && players[open.seat]?.name === open.name && (
        <SeatDialog table={table} seat={open.seat} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
