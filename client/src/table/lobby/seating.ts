/** Getting a seat on this device, so that a lost answer leaves no seat without an owner. */
import { mayHaveHappened } from "../../api/errors";
import { tableApi } from "../../api/tables";
import { forgetAll, load, save } from "../../store/device";
import { Problem } from "../../texts/errors";
import { common } from "../../texts/texts";
import { memberOf } from "../membership";
import { addToken, savedTable, tableKey } from "../saved";
import { hostTokenAt, seatMember } from "./groupSeats";

const unconfirmedKey = (id: string): string => `${tableKey(id)}new-token`;

export const randomToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

function confirm(id: string, token: string): void {
  addToken(id, token);
  forgetAll(unconfirmedKey(id));
}

/** The token is made and stored here before it is sent, and is sent again until the server has answered. */
async function withNewToken(id: string, send: (token: string) => Promise<unknown>): Promise<void> {
  const token = load(unconfirmedKey(id), "") || randomToken();
  save(unconfirmedKey(id), token);
  try {
    await send(token);
  } catch (error) {
    if (savedTable(id)?.tokens.includes(token)) return;
    if (!mayHaveHappened(error)) forgetAll(unconfirmedKey(id));
    throw error;
  }
  confirm(id, token);
}

/** Takes up the seat that was asked for, if the server gave it after all. */
export function lookForOwnSeat(id: string): void {
  const token = load(unconfirmedKey(id), "");
  if (!token) return;
  tableApi(id, token)
    .view()
    .then(
      () => confirm(id, token),
      () => undefined,
    );
}

/** A seat for the owner of this device or, as `guest`, for someone whom they pass it to. */
export async function takeSeat(id: string, name: string, { guest = false } = {}): Promise<void> {
  const group = savedTable(id)?.group;
  const member = !guest && memberOf(group);
  if (member) return seatMember(id, member);
  if (!name.trim()) throw new Problem(common("typeName"));
  const api = tableApi(id, guest && !group ? null : hostTokenAt(id));
  await withNewToken(id, (token) => api.sitDown(name.trim(), token));
}

/** Takes a seat off the device that has `oldToken`. */
export const takeSeatOver = (id: string, oldToken: string): Promise<void> =>
  withNewToken(id, tableApi(id, oldToken).replaceToken);
