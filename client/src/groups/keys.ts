/** Taking in a key, dropping one, and changing who uses this browser. */
import { batch } from "@preact/signals";
import { redeemCode } from "../api/groups";
import { go } from "../lib/router";
import { ownName } from "../lib/settings";
import { forgetAll, load, save } from "../lib/storage";
import { chosen, type Membership, memberOf, memberships } from "../table/membership";
import { randomToken } from "../table/seating";
import { handDeviceTo } from "./solo";

const UNCONFIRMED = "entering";

export function choose(key: Membership): void {
  batch(() => {
    if (key.member) {
      handDeviceTo(key);
      ownName.value = key.name;
    }
    chosen.value = { group: key.group, member: key.member ?? memberOf(key.group)?.member ?? null };
  });
}

export function keep(key: Membership): void {
  const isOther = ({ group, role, member }: Membership) =>
    group !== key.group || role !== key.role || member !== key.member;
  memberships.value = [...memberships.value.filter(isOther), key];
  choose(key);
}

export function drop(isGone: (key: Membership) => boolean): void {
  const left = memberships.value.filter((key) => !isGone(key));
  memberships.value = left;
  if (!left.some(({ group }) => group === chosen.value?.group))
    chosen.value = left[0] ? { group: left[0].group, member: null } : null;
}

/** The token is made here and sent again with the same code, so that a lost answer does not use the code up. */
export async function enterWithCode(code: string): Promise<void> {
  const earlier = load(UNCONFIRMED, { code: "", token: "" });
  const token = earlier.code === code ? earlier.token : randomToken();
  save(UNCONFIRMED, { code, token });
  const { group_name: groupName, ...key } = await redeemCode(code, token);
  keep({ ...key, groupName });
  forgetAll(UNCONFIRMED);
  go({ member: "", host: `g/${key.group}`, screen: `g/${key.group}/screen` }[key.role], { replace: true });
}
