/** Whether the one who holds this device sits down. A host may play, as a parent does, or only lead, as a teacher does. */

import { useState } from "preact/hooks";
import { tableApi } from "../../api/tables";
import { WhoAreYou } from "../../person/WhoAreYou";
import { me } from "../../store/people";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Named } from "../../ui/Figure";
import { memberOf } from "../membership";
import { dropToken, savedTable, saveTable } from "../saved";
import { FAMILY_SIZE, type Table } from "../table";
import { t } from "../texts";
import { picturesAt, takeSeat } from "./seating";

const hostsSeat = ({ view }: Table): number => view.players.findIndex((player) => player.host);
const isSeated = (table: Table): boolean => table.seat !== null || (table.isHost && hostsSeat(table) >= 0);

/** At a group's table, a host who is no member only leads. */
const mayPlay = ({ view }: Table): boolean => !view.arranged && (!view.group || !!memberOf(view.group));

const hasRoom = ({ view }: Table): boolean => view.players.length < view.max_seats;

export const maySit = (table: Table): boolean => mayPlay(table) && !isSeated(table) && hasRoom(table);

const needsName = ({ view }: Table): boolean => !view.group && !me.value.name;

export function mustAskHost(table: Table): boolean {
  const said = savedTable(table.id)?.hostPlays;
  if (!table.isHost || !mayPlay(table)) return false;
  // In a larger group, a seat that the host got unasked may well be a teacher's.
  if (isSeated(table)) return said === undefined && table.view.players.length > FAMILY_SIZE;
  // Nobody can move on a big screen. Whoever stands beside it scans its code, as the others do.
  return said !== false && hasRoom(table) && !table.bigScreen;
}

async function answer(table: Table, plays: boolean): Promise<void> {
  const seat = hostsSeat(table) >= 0 ? hostsSeat(table) : table.view.group ? (table.seat ?? -1) : -1;
  if (plays && seat < 0) await takeSeat(table.id, me.value.name);
  if (!plays && seat >= 0) {
    const token = table.tokenOf(seat);
    await tableApi(table.id, token ?? savedTable(table.id)?.hostToken).removeSeat(seat);
    if (token) dropToken(table.id, token);
  }
  saveTable(table.id, { hostPlays: plays });
}

const sitDown = (table: Table) => (table.isHost ? answer(table, true) : takeSeat(table.id, me.value.name));

/** Someone who has given no name yet is asked for one here, and never again. */
export function Introduction({ table }: { table: Table }) {
  // It stays until they have a seat, as the table may refuse the name.
  const [isTrying, setIsTrying] = useState(false);
  const sit = async () => {
    setIsTrying(true);
    await sitDown(table);
    setIsTrying(false);
  };
  const onlyLeads = savedTable(table.id)?.hostPlays === false;
  if (!maySit(table) || !(needsName(table) || isTrying) || (table.isHost && onlyLeads)) return null;
  return (
    <section class="panel stack tight introduction">
      <div class="row spread">
        <h2>{t("whoAreYou")}</h2>
        {table.isHost && <Button onClick={() => answer(table, false)}>{t("onlyLead")}</Button>}
      </div>
      <WhoAreYou taken={picturesAt(table)} action={t("sitDown")} onDone={sit} />
    </section>
  );
}

/** A guest's one decision. */
export function SitDown({ table }: { table: Table }) {
  if (needsName(table)) return null;
  const name = memberOf(table.view.group)?.name ?? me.value.name;
  return (
    <Button kind="accent" class="large sit-down" onClick={() => sitDown(table)}>
      <Named name={name} picture={me.value.picture ?? null} />
      <span>{t("sitDown")}</span>
    </Button>
  );
}

/** Among the players, for a host who has no seat. */
export function PlayToo({ table }: { table: Table }) {
  const isAsked = needsName(table) && savedTable(table.id)?.hostPlays !== false;
  if (!table.isHost || !maySit(table) || isAsked) return null;
  const play = () => (needsName(table) ? saveTable(table.id, { hostPlays: true }) : sitDown(table));
  return (
    <Button icon="person" onClick={play}>
      {t("playToo")}
    </Button>
  );
}

interface QuestionProps {
  table: Table;
  onAnswered(): Promise<unknown>;
  onClose(): void;
}

/** Asks whether the host plays too, if they start the game without having said. */
export function HostPlaysQuestion({ table, onAnswered, onClose }: QuestionProps) {
  const say = (plays: boolean) => answer(table, plays).then(onAnswered);
  return (
    <Dialog title={t("hostPlays")} onClose={onClose}>
      <Button onClick={() => say(false)}>{t("hostPlaysNo")}</Button>
      {needsName(table) && !isSeated(table) ? (
        <WhoAreYou taken={picturesAt(table)} action={t("hostPlaysYes")} onDone={() => say(true)} />
      ) : (
        <Button kind="primary" onClick={() => say(true)}>
          {t("hostPlaysYes")}
        </Button>
      )}
    </Dialog>
  );
}
