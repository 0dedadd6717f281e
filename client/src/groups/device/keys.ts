/** Taking in a key, dropping one, and changing who uses this browser. */
import { batch } from "@preact/signals";
import { isRefusal } from "../../api/errors";
import { type GroupView, groupApi, redeemCode } from "../../api/groups";
import { go } from "../../lib/router";
import { launchKey } from "../../network/arrival";
import { forget, load, save } from "../../store/device";
import {
  addPerson,
  changePerson,
  everyone,
  type Introduction,
  me,
  personById,
  removePerson,
  someoneNameless,
  switchTo,
} from "../../store/people";
import { moveStore, shelfOf } from "../../store/shelf";
import { randomToken } from "../../table/lobby/seating";
import { chosen, type Membership, memberOf, memberships, pupils } from "../../table/membership";
import { forgetTable, type SavedTable, tablesOf } from "../../table/saved";
import { FAMILY_SIZE } from "../../table/table";

const UNCONFIRMED = "entering";

export const memberKeys = (): Membership[] => memberships.value.filter(({ member }) => member);
export const hostKeys = (): Membership[] => memberships.value.filter(({ role }) => role === "host");
/** The store in which a host's things wait on a device from which they have signed out. */
const asHost = (group: string): string => `host-of-${group}`;

export function change(token: string, changes: Partial<Membership>): void {
  memberships.value = memberships.value.map((key) => (key.token === token ? { ...key, ...changes } : key));
}

export function choose(key: Membership): void {
  batch(() => {
    // A parent stays themselves while they host; a teacher is never one of her pupils.
    if (key.member) switchTo(key.person);
    else if (pupils().has(me.value.id) && (key.kind === "class" || !memberOf(key.group)))
      switchTo((!pupils().has(key.person) && personById(key.person)?.id) || someoneNameless().id);
    if (key.role === "host") moveStore(asHost(key.group), me.value.id);
    chosen.value = { group: key.group };
  });
}

/** Hands the device to someone who is on it, and goes to a group of theirs if they have one. */
export function become(person: string): void {
  const keys = memberships.value.filter(
    (key) => key.person === person && (key.member || key.kind !== "class"),
  );
  const key = keys.find(({ group }) => group === chosen.value?.group) ?? keys[0];
  batch(() => {
    switchTo(person);
    chosen.value = key ? { group: key.group } : null;
  });
}

/** Without `person`, a member is a new person on this device until they say otherwise. */
type NewKey = Omit<Membership, "person"> & { person?: string; picture?: string | null };

export function keep({ picture, ...key }: NewKey): void {
  const isSame = ({ group, role, member }: Membership) =>
    group === key.group && role === key.role && member === key.member;
  const earlier = memberships.value.find(isSame);
  const kept = { person: key.member ?? me.value.id, ...earlier, ...key };
  batch(() => {
    if (key.member && !personById(kept.person)) addPerson({ id: kept.person, name: "", group: key.group });
    if (key.member) rename(kept.person, { name: key.name, picture: picture ?? undefined });
    memberships.value = [...memberships.value.filter((other) => other !== earlier), kept];
    choose(kept);
    if (!key.member) change(key.token, { person: me.value.id });
  });
}

/** A member goes by the name and picture that their group has for them. */
export function rename(person: string, { name, picture = personById(person)?.picture }: Introduction): void {
  const now = personById(person);
  if (now && (now.name !== name || now.picture !== picture)) changePerson(person, { name, picture });
}

/** For a member who came in by a code or a request, and so need not be the host who set this device up. */
export const letIn = (key: NewKey): void =>
  keep(key.member && hostKeys().length ? { ...key, isNewBesideHost: true } : key);

/** A picture that someone chose for themselves goes before the one that a group dealt them, if it is still free. */
export async function bringPicture({ group, token, member }: NewKey, picture?: string): Promise<void> {
  if (member && picture)
    await groupApi(group, token)
      .setPicture(member, picture)
      .catch(() => undefined);
}

/** Makes one person of two, with the keys and work of both. Someone who was named on this device stays. */
export function unite(member: Membership, other: string): void {
  const [stays, goes] = personById(other)?.name ? [other, member.person] : [member.person, other];
  void bringPicture(member, personById(other)?.picture);
  batch(() => {
    memberships.value = memberships.value.map((key) =>
      key.person === goes ? { ...key, person: stays } : key,
    );
    removePerson(goes, stays);
    switchTo(stays);
  });
}

/**
 * A member's name and seats go with their last key. On a shared device their work waits out of sight until they come
 * back. On a device of their own it stays in use, without a name, unless they are `handingOn` the device.
 */
export function drop(isGone: (key: Membership) => boolean, { handingOn = false } = {}): void {
  const gone = memberships.value.filter(isGone);
  batch(() => {
    memberships.value = memberships.value.filter((key) => !isGone(key));
    for (const { person, group } of gone.filter(({ member }) => member)) {
      for (const table of tablesOf(person)) if (table.group === group) forgetTable(table.id, person);
      if (!personById(person)?.group || memberKeys().some((key) => key.person === person)) continue;
      changePerson(person, { name: "", picture: undefined, group });
      if (person !== me.value.id) continue;
      if (handingOn || memberKeys().length) switchTo(someoneNameless().id);
      else removePerson(person, someoneNameless().id);
    }
    if (!memberships.value.some(({ group }) => group === chosen.value?.group)) become(me.value.id);
  });
}

/** Drops those of these keys that the server no longer knows. */
export async function dropIfEnded(keys: Membership[]): Promise<void> {
  for (const { group, token } of keys)
    await groupApi(group, token)
      .view()
      .catch((error) => isRefusal(error, "members_only") && drop((key) => key.token === token));
}

/** A member who was deleted leaves nothing on a shared device. */
export async function forgetDeleted({ id, role, members }: GroupView): Promise<void> {
  if (role === "screen") return;
  const isDeleted = (member: string | null) => !members.some((one) => one.id === member);
  const deleted = memberKeys().filter(({ group, member }) => group === id && isDeleted(member));
  // The server is asked once more, as `members` may be older than a key.
  await dropIfEnded(deleted);
  for (const person of everyone.value)
    if (person.group === id && isDeleted(person.id) && !memberKeys().some((key) => key.person === person.id))
      erase(person.id);
}

export function erase(person: string): void {
  for (const { id } of tablesOf(person)) forgetTable(id, person);
  removePerson(person);
}

/** Its token shows the results of a whole group or crowd. */
const showsOthers = ({ hostToken, group, tokens, summary }: SavedTable): boolean =>
  !!hostToken && (group ? !tokens.length : (summary?.names.length ?? 0) > FAMILY_SIZE);

/** Leaves nothing on this device with which someone else could act as one of these hosts. */
export async function signHostsOut(keys: Membership[]): Promise<void> {
  for (const { group, token, person, kind } of keys) {
    await groupApi(group, token)
      .signOut()
      .catch((error) => isRefusal(error, "members_only") || Promise.reject(error));
    for (const { id } of everyone.value)
      for (const table of tablesOf(id).filter(showsOthers)) {
        if (!table.group) shelfOf(asHost(group), "seats").merge([table]);
        forgetTable(table.id, id);
      }
    // A teacher must not stay among the pictures that a child can tap.
    const isOnlyHost = personById(person)?.name && !memberKeys().some((key) => key.person === person);
    if (kind === "class" && pupils().size && isOnlyHost) removePerson(person, asHost(group));
    drop((key) => key.token === token);
  }
  launchKey.value = null; // it can make anyone the host of any group
}

/** The token is made here and sent again with the same code, so that a lost answer does not use the code up. */
export async function enterWithCode(code: string, replace = true): Promise<void> {
  const earlier = load(UNCONFIRMED, { code: "", token: "" });
  const token = earlier.code === code ? earlier.token : randomToken();
  save(UNCONFIRMED, { code, token });
  const { group_name: groupName, ...key } = await redeemCode(code, token);
  letIn({ ...key, groupName });
  forget(UNCONFIRMED);
  go({ member: "", host: `g/${key.group}`, screen: `g/${key.group}/screen` }[key.role], { replace });
}
