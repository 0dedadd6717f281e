import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isRefusal } from "../api/errors";
import { type GroupApi, type GroupView, groupApi } from "../api/groups";
import { chosen, type Membership, memberships, playersKey } from "../table/membership";
import { drop, dropIfEnded, forgetDeleted, rename } from "./device/keys";
import { type Polled, usePolled } from "./polling";

/** A group as one of its pages gets it. */
export interface Group {
  view: GroupView;
  api: GroupApi;
  isHost: boolean;
  refresh(): void;
}

/** A child in a class sees their own growth: no rating, and no place past the third. */
export const isPupil = ({ view }: Group): boolean => view.kind === "class" && view.role !== "host";

/** By key, its group as last seen. `Gathering` keeps those of the person in use fresh, on every page. */
export const gathered = signal<Record<string, GroupView>>({});

export const gatheredFor = (group: string): GroupView | undefined =>
  gathered.value[playersKey(group)?.token ?? ""];

/** Keeps a group's view fresh. It also drops the keys that have ended, and follows new names. */
export function useGroupView(key: Membership): Polled<GroupView> {
  const polled = usePolled(key.token, groupApi(key.group, key.token).view);
  const { value, error } = polled;
  useEffect(() => {
    const ofGroup = () => memberships.value.filter(({ group }) => group === key.group);
    if (isRefusal(error, "members_only")) {
      drop(({ token }) => token === key.token);
      void dropIfEnded(ofGroup());
    }
    if (!value) return;
    const upToDate = (held: Membership): Membership => {
      const name = value.members.find(({ id }) => id === held.member)?.name ?? held.name;
      return held.group === value.id ? { ...held, name, groupName: value.name, kind: value.kind } : held;
    };
    if (JSON.stringify(ofGroup().map(upToDate)) !== JSON.stringify(ofGroup()))
      memberships.value = memberships.value.map(upToDate);
    for (const { person, member } of ofGroup()) {
      const known = value.members.find(({ id }) => id === member);
      // Someone who is in two groups goes by the name that they have in the chosen one.
      if (known && value.id === chosen.value?.group) rename(person, known);
    }
    void forgetDeleted(value);
  }, [value, error]);
  return polled;
}
