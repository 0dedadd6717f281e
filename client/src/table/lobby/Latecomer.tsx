/** Someone who came after the start asks for a seat at the next game, and is taken there when it is made. */

import { useEffect, useState } from "preact/hooks";
import { tableApi } from "../../api/tables";
import { WhoAreYou } from "../../person/WhoAreYou";
import { stored } from "../../store/device";
import { me } from "../../store/people";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { memberOf } from "../membership";
import { tableKey } from "../saved";
import type { Table } from "../table";
import { t } from "../texts";
import { picturesAt, randomToken } from "./seating";

/** The token of the seat that was asked for. It is stored before it is sent, so that asking again is safe. */
export const nextSeat = (id: string) => stored(`${tableKey(id)}next-seat`, { token: "", isKept: false });

export const isLatecomer = ({ seat, bigScreen, isHost, view }: Table): boolean =>
  seat === null && !bigScreen && !isHost && !view.arranged && (!view.group || !!memberOf(view.group));

export function Latecomer({ table }: { table: Table }) {
  const { id, view, connection } = table;
  const [asking, setAsking] = useState(false);
  const seat = nextSeat(id);
  const ask = async () => {
    const token = seat.value.token || randomToken();
    seat.value = { token, isKept: false };
    await tableApi(id, connection.token).comeLate({ name: me.value.name, picture: me.value.picture, token });
    seat.value = { token, isKept: true };
  };
  useEffect(() => {
    const wasUnanswered = seat.value.token && !seat.value.isKept;
    if (wasUnanswered) ask().catch(() => undefined); // the button stays, and says why when it is tapped
  }, []);
  if (seat.value.isKept) return <span>{t("seatKept")}</span>;
  const hasRoom = view.players.length + view.waiting_for_next.length < view.max_seats;
  return (
    <>
      {view.status === "playing" && <span>{t("cameLate")}</span>}
      {hasRoom && (
        <Button onClick={() => (view.group || me.value.name ? ask() : setAsking(true))}>
          {t("joinNext")}
        </Button>
      )}
      {asking && (
        <Dialog title={t("joinNext")} onClose={() => setAsking(false)}>
          <WhoAreYou taken={picturesAt(table)} action={t("keepSeat")} onDone={ask} />
        </Dialog>
      )}
    </>
  );
}
