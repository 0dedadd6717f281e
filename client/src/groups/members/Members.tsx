/** The host's list of members, and those who ask to be let in. */

import { useState } from "preact/hooks";
import type { Member } from "../../api/groups";
import { serverInfo } from "../../api/tables";
import { download, localPaper } from "../../lib/files";
import { isolated } from "../../lib/format";
import { language } from "../../lib/settings";
import { Button } from "../../ui/Button";
import { confirmed, Dialog } from "../../ui/Dialog";
import { Named } from "../../ui/Figure";
import { Select } from "../../ui/fields";
import { ButtonLink } from "../../ui/links";
import { RenameForm } from "../../ui/names";
import { complain } from "../../ui/notices";
import { Panel } from "../../ui/Panel";
import { PictureChoice } from "../../ui/PictureChoice";
import { drop, enterWithCode } from "../device/keys";
import { CodeDialog, type ShownCode, WayIn } from "../parts";
import { t } from "../texts";
import type { Group } from "../useGroup";
import { AddNames } from "./AddNames";
import { namePictures } from "./namePictures";

function Request({
  group: { view, api, refresh },
  request,
}: {
  group: Group;
  request: Pick<Member, "id" | "name">;
}) {
  // A name proves nothing, so the host says it if this is someone who is a member already.
  const [member, setMember] = useState<string>();
  const options = [
    [undefined, t("someoneNew")] as const,
    ...view.members.map(({ id, name }) => [id, name] as const),
  ];
  return (
    <div class="row bottom even">
      <Select
        label={t("asksToJoin", { name: isolated(request.name) })}
        value={member}
        options={options}
        onChange={setMember}
      />
      <Button kind="primary" onClick={() => api.letIn(request.id, member).then(refresh)}>
        {t("letIn")}
      </Button>
      <Button onClick={() => api.turnAway(request.id).then(refresh)}>{t("turnAway")}</Button>
    </div>
  );
}

export function Requests({ group }: { group: Group }) {
  const requests = group.view.host?.requests ?? [];
  if (!requests.length) return null;
  return (
    <Panel title={t("atTheDoor")}>
      {requests.map((request) => (
        <Request key={request.id} group={group} request={request} />
      ))}
    </Panel>
  );
}

async function printSlips({ api, view }: Group, members?: string[]): Promise<void> {
  const reachable = (await serverInfo()).share_url;
  if (!reachable && !(await confirmed(t("slipsClosed"), t("slips")))) return;
  const order = { language: language.value, paper: localPaper(), ink: "bw", pieces: "digits" } as const;
  download(
    "speeltafel-codes.pdf",
    await api.sheets("slips", { ...order, members, pictures: namePictures(view) }),
  );
}

function MemberDialog({ group, member, onClose }: { group: Group; member: Member; onClose(): void }) {
  const { api, view, refresh } = group;
  const [code, setCode] = useState<ShownCode | null>(null);
  const who = { name: isolated(member.name) };
  const done = () => {
    refresh();
    onClose();
  };
  const takeAway = async (sure: string, action: string, change: (member: string) => Promise<unknown>) => {
    if (!(await confirmed(sure, action))) return;
    await change(member.id);
    drop((key) => key.member === member.id);
    done();
  };
  if (code) return <CodeDialog {...code} onClose={done} />;
  return (
    <Dialog title={who.name} onClose={onClose}>
      <Button
        kind="primary"
        icon="phone"
        onClick={async () => setCode({ ...(await api.membersCode(member.id)), title: who.name })}
      >
        {t("showCode")}
      </Button>
      <Button icon="print" onClick={() => printSlips(group, [member.id])}>
        {t("oneSlip")}
      </Button>
      <Button icon="person" onClick={async () => enterWithCode((await api.membersCode(member.id)).code)}>
        {t("letInHere")}
      </Button>
      <ButtonLink to={`g/${view.id}/member/${member.id}`} icon="chart">
        {t("theirGames")}
      </ButtonLink>
      <RenameForm name={member.name} onRename={(name) => api.renameMember(member.id, name).then(done)} />
      <details>
        <summary>{t("otherPicture")}</summary>
        <PictureChoice
          label={t("pictureOf", who)}
          value={member.picture}
          taken={view.members.map(({ picture }) => picture)}
          onChange={(picture) => api.setPicture(member.id, picture).then(refresh, complain)}
        />
      </details>
      <Button
        icon="download"
        onClick={async () => download("speeltafel-member.json", await api.exportMember(member.id))}
      >
        {t("exportAll")}
      </Button>
      <Button
        icon="close"
        onClick={() => takeAway(t("signOutSure", who), t("signOutDevices"), api.signMemberOut)}
      >
        {t("signOutDevices")}
      </Button>
      <Button
        kind="danger"
        icon="trash"
        onClick={() => takeAway(t("deleteMemberSure", who), t("delete"), api.deleteMember)}
      >
        {t("delete")}
      </Button>
    </Dialog>
  );
}

export function Members({ group }: { group: Group }) {
  const { view } = group;
  const [open, setOpen] = useState<Member | "names" | "link" | null>(null);
  const close = () => setOpen(null);
  const isIn = (member: string) => view.host?.signed_in.includes(member);
  return (
    <Panel title={t("members", { n: view.members.length })}>
      <div class="row even">
        <Button
          kind={view.members.length < 2 ? "primary" : undefined}
          icon="plus"
          onClick={() => setOpen("names")}
        >
          {t("addNames")}
        </Button>
        {view.members.length > 0 && (
          <Button icon="print" onClick={() => printSlips(group)}>
            {t("slips")}
          </Button>
        )}
        <Button icon="phone" onClick={() => setOpen("link")}>
          {t("groupLink")}
        </Button>
      </div>
      <ul class="plain member-list">
        {view.members.map((member) => (
          <li key={member.id}>
            <Button class="who" onClick={() => setOpen(member)}>
              <Named name={member.name} picture={member.picture} />
              {!isIn(member.id) && <small>{t("notInYet")}</small>}
            </Button>
          </li>
        ))}
      </ul>
      {view.members.length > 0 && <p class="help">{t("membersHelp")}</p>}
      {open === "names" && <AddNames group={group} onClose={close} />}
      {open === "link" && (
        <Dialog title={t("groupLink")} onClose={close}>
          <p>{t("groupLinkHelp")}</p>
          <WayIn page={`g/${view.id}/ask`} />
        </Dialog>
      )}
      {open && typeof open === "object" && (
        <MemberDialog
          group={group}
          member={view.members.find(({ id }) => id === open.id) ?? open}
          onClose={close}
        />
      )}
    </Panel>
  );
}
