/** Going to one of this browser's groups, making a group, and getting back one whose key was lost. */

import { useState } from "preact/hooks";
import { createGroup, type GroupView, groupApi, recoveryApi } from "../api/groups";
import { isolated } from "../lib/format";
import { useLoaded } from "../lib/hooks";
import { go } from "../lib/router";
import { launchKey } from "../network/arrival";
import { me } from "../store/people";
import { chosen, hostOf, type Membership, memberOf, memberships } from "../table/membership";
import { Problem } from "../texts/errors";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { Choice, Form, TextField } from "../ui/fields";
import { Page, Pending } from "../ui/Page";
import { Panel } from "../ui/Panel";
import { bringPicture, change, choose, enterWithCode, keep } from "./device/keys";
import { maybeTheSame } from "./device/Questions";
import { t as device } from "./device/texts";
import { t } from "./texts";

const ROLES = { host: "theHost", screen: "television", member: "asMember" } as const;

function YourGroups() {
  const open = (key: Membership) => {
    choose(key);
    go(`g/${key.group}`);
  };
  const member = memberOf(chosen.value?.group);
  const keys = memberships.value.filter((key) =>
    key.member ? key === memberOf(key.group) && !hostOf(key.group) : true,
  );
  if (!keys.length) return null;
  return (
    <Panel title={t("yourGroups")}>
      {keys.map((key) => (
        <Button key={key.token} class="who" onClick={() => open(key)}>
          <bdi>{key.groupName}</bdi>
          <small>{t(ROLES[key.role])}</small>
        </Button>
      ))}
      {member?.knowsOwnWork && maybeTheSame(member).some(({ name }) => !name) && (
        <Button kind="quiet" onClick={() => change(member.token, { knowsOwnWork: false })}>
          {device("claimWork")}
        </Button>
      )}
    </Panel>
  );
}

function NewGroup() {
  const [kind, setKind] = useState<GroupView["kind"]>("family");
  const [name, setName] = useState("");
  const [own, setOwn] = useState(me.value.name);
  const make = async () => {
    const groupName = name.trim();
    if (!groupName) throw new Problem(common("typeName"));
    const { id: group, host_token: token } = await createGroup(groupName, kind);
    keep({ group, groupName, kind, role: "host", member: null, name: "", token });
    go(`g/${group}`);
    if (kind === "class" || !own.trim()) return;
    const added = await groupApi(group, token).addMember(own.trim());
    // Whoever keeps the name that the device has for them, or had none, brings their work along.
    const isMe = ["", own.trim()].includes(me.value.name);
    const key = {
      group,
      groupName,
      kind,
      role: "member",
      member: added.id,
      name: own.trim(),
      token: added.token,
    } as const;
    if (isMe) await bringPicture(key, me.value.picture);
    keep(isMe ? { ...key, person: me.value.id, knowsOwnWork: true } : key);
  };
  return (
    <Panel title={t("newGroup")}>
      <p>{t("newGroupHelp")}</p>
      <Form onSubmit={make}>
        <Choice
          label={t("kind")}
          value={kind}
          options={[
            ["family", t("family")],
            ["class", t("class")],
          ]}
          onChange={setKind}
        />
        <TextField label={t("groupName")} value={name} maxLength={60} onChange={setName} />
        {kind === "family" && (
          <TextField label={common("yourName")} value={own} maxLength={24} onChange={setOwn} />
        )}
        <Button kind="primary" submit>
          {t("makeGroup")}
        </Button>
      </Form>
    </Panel>
  );
}

function Recovery({ token }: { token: string }) {
  const api = recoveryApi(token);
  const lost = useLoaded(token, api.groups).value?.filter(({ id }) => !hostOf(id));
  const recover = async (id: string, name: string) => {
    if (await confirmed(t("recoverSure", { name: isolated(name) }), t("recover")))
      await enterWithCode((await api.recover(id)).code);
  };
  if (!lost?.length) return null;
  return (
    <Panel title={t("lostKey")}>
      {lost.map(({ id, name }) => (
        <Button key={id} onClick={() => recover(id, name)}>
          {name}
        </Button>
      ))}
    </Panel>
  );
}

export const GroupsPage = () => (
  <Page title={t("groups")}>
    <YourGroups />
    <NewGroup />
    {launchKey.value && <Recovery token={launchKey.value} />}
  </Page>
);

/** Where a personal QR code leads. Its code is in the #fragment, which no server's log sees. */
export function EnterPage() {
  const { error, retry } = useLoaded(location.hash, () => enterWithCode(location.hash.slice(1)));
  return <Pending error={error} retry={retry} />;
}
