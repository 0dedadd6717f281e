/** The keys to groups that this browser holds, and which of them is in use. No link ever carries one of them. */
import { signal } from "@preact/signals";
import { stored } from "../store/device";
import { me } from "../store/people";

export interface Membership {
  group: string;
  groupName: string;
  role: "host" | "member" | "screen";
  member: string | null;
  name: string;
  token: string;
  /** Known once the server has answered this key. */
  kind?: "family" | "class";
  /** The person on this device whose key it is. */
  person: string;
  /** How far this device has read what the member keeps with the group. */
  revision?: number;
  /** They have been asked which of the work on this device is theirs. */
  knowsOwnWork?: boolean;
  /** They came in while a host was signed in here, and nobody has said yet whether the device goes to them. */
  isNewBesideHost?: boolean;
}

export const memberships = stored<Membership[]>("groups", []);

/** The group in which the person in use plays now. */
export const chosen = stored<{ group: string } | null>("group", null);

/** Whether a new table is the chosen group's. */
export const playsInGroup = signal(true);

const keyOf = (group: string | null | undefined, role: Membership["role"]): Membership | undefined =>
  memberships.value.find(
    (held) =>
      held.group === group && held.role === role && (role !== "member" || held.person === me.value.id),
  );

export const memberOf = (group?: string | null) => keyOf(group, "member");
export const hostOf = (group?: string | null) => keyOf(group, "host");
export const screenOf = (group?: string | null) => keyOf(group, "screen");

/** The key with which someone plays here. */
export const playersKey = (group = chosen.value?.group) => memberOf(group) ?? hostOf(group);

/** The people on this device who are in a class. */
export const pupils = (): Set<string> =>
  new Set(
    memberships.value.flatMap(({ kind, member, person }) => (member && kind === "class" ? [person] : [])),
  );

/** On a device that a class shares, any child can tap another's picture. So nobody's times or results show there. */
export const hidesResults = (): boolean => pupils().size > 1 && pupils().has(me.value.id);

export const keyInUse = () => playersKey() ?? screenOf(chosen.value?.group);
