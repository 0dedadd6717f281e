/** Getting a seat on this device, so that a lost answer leaves no seat without an owner. */
import { mayHaveHappened } from "../../api/errors";
import { tableApi } from "../../api/tables";
import { forgetAll, load, save } from "../../store/device";
import { me, type Person } from "../../store/people";
import { type Membership, memberOf, memberships } from "../membership";
import { addToken, savedTable, tableKey } from "../saved";
import type { Table } from "../table";
import { hostTokenAt, type Seated, seatMember } from "./groupSeats";
import { askForHelpAgain } from "./help";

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
async function withNewToken(
  id: string,
  send: (token: string) => Promise<Seated>,
): Promise<Seated | undefined> {
  const token = load(unconfirmedKey(id), "") || randomToken();
  save(unconfirmedKey(id), token);
  try {
    const seated = await send(token);
    confirm(id, token);
    return seated;
  } catch (error) {
    if (savedTable(id)?.tokens.includes(token)) return undefined;
    if (!mayHaveHappened(error)) forgetAll(unconfirmedKey(id));
    throw error;
  }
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

/** A seat for the person in use, with the help that they are used to. */
export const takeSeat = async (id: string, name: string): Promise<void> =>
  askForHelpAgain(id, me.value.id, await takePlainSeat(id, name));

/** A seat in a game that is set up in full beforehand, such as a guided one. */
export function takePlainSeat(id: string, name: string): Promise<Seated | undefined> {
  const member = memberOf(savedTable(id)?.group);
  if (member) return seatMember(id, member);
  const api = tableApi(id, hostTokenAt(id));
  return withNewToken(id, (token) => api.sitDown({ name, picture: me.value.picture, token }));
}

/** The key with which a person on this device is a member of a table's group. */
export const keyAt = ({ view }: Table, { id }: Person): Membership | undefined =>
  memberships.value.find(({ group, member, person }) => member && group === view.group && person === id);

let lastSeating: Promise<unknown> = Promise.resolve();

/** A seat for someone to whom this device is passed. Two who are tapped at once take turns, or they would share a token. */
export function seatBeside(table: Table, person: Person): Promise<void> {
  const seating = lastSeating
    .then(() => seatNow(table, person))
    .then((seated) => askForHelpAgain(table.id, person.id, seated));
  lastSeating = seating.catch(() => undefined);
  return seating;
}

function seatNow(table: Table, person: Person): Promise<Seated | undefined> {
  const [key, beside] = [keyAt(table, person), table.seat];
  if (key) return seatMember(table.id, key, beside);
  const api = tableApi(table.id, table.view.group && hostTokenAt(table.id));
  return withNewToken(table.id, (token) =>
    api.sitDown({ name: person.name, picture: person.picture, token, beside }),
  );
}

export const picturesAt = ({ view }: Table) => view.players.map(({ picture }) => picture);

/** Takes a seat off the device that has `oldToken`. */
export const takeSeatOver = (id: string, oldToken: string): Promise<unknown> =>
  withNewToken(id, tableApi(id, oldToken).replaceToken);
