/** What must be settled when a member starts to use a device: that no host's key stays, and whose its work is. */

import { useEffect, useState } from "preact/hooks";
import { isolated } from "../../lib/format";
import { go } from "../../lib/router";
import { launchKey } from "../../network/arrival";
import { counted, workOf } from "../../practice/counted";
import { everyone, hasWork, type Person } from "../../store/people";
import { hostOf, type Membership } from "../../table/membership";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { change, choose, hostKeys, memberKeys, unite } from "./keys";
import { SignHostOut } from "./SignHostOut";
import { t } from "./texts";

function HandOver({ member }: { member: Membership }) {
  const settle = () => change(member.token, { isNewBesideHost: undefined });
  const backToHost = () => {
    const host = hostOf(member.group) ?? hostKeys()[0];
    if (host) choose(host);
    if (host) go(`g/${host.group}`);
  };
  const isPupil = member.kind === "class";
  const stay = isPupil ? backToHost : settle;
  return (
    <SignHostOut
      keys={hostKeys()}
      title={t("handOver", { name: isolated(member.name) })}
      why={t("handOverWhy")}
      onDone={settle}
      onClose={stay}
    >
      <Button onClick={stay}>{t(isPupil ? "backToHost" : "stayHost")}</Button>
    </SignHostOut>
  );
}

interface YesOrNoProps {
  words: [title: string, question: string, yes: string, no: string];
  answer(yes: boolean): void;
}

const YesOrNo = ({ words: [title, question, yes, no], answer }: YesOrNoProps) => (
  <Dialog title={title} onClose={() => answer(false)}>
    <p>{question}</p>
    <Button onClick={() => answer(true)}>{yes}</Button>
    <Button onClick={() => answer(false)}>{no}</Button>
  </Dialog>
);

/** Those on this device who may be this member: a namesake, or someone outside all groups who has done things here. */
export function maybeTheSame(member: Membership): Person[] {
  const keysOf = ({ id }: Person) => memberKeys().filter(({ person }) => person === id);
  const others = everyone.value.filter((one) => !keysOf(one).some(({ group }) => group === member.group));
  const outsiders = others.filter((one) => !one.group && !keysOf(one).length && hasWork(one.id));
  const isAlone = everyone.value.filter(({ name }) => name).length === 2 && memberKeys().length === 1;
  return others.filter(
    (one) =>
      one.id !== member.person &&
      (one.name === member.name || (outsiders.includes(one) && (!one.name || isAlone))),
  );
}

/** A name only prompts the question. Nobody's work is joined to another's without a yes. */
function WhoseWork({ member }: { member: Membership }) {
  const [declined, setDeclined] = useState<string[]>([]);
  const other = maybeTheSame(member).find(({ id }) => !declined.includes(id));
  useEffect(() => void (other || change(member.token, { knowsOwnWork: true })), [!other]);
  if (!other) return null;

  const answer = (yes: boolean) => (yes ? unite(member, other.id) : setDeclined([...declined, other.id]));
  const names = { name: isolated(member.name), other: isolated(other.name) };
  const theirGroup = memberKeys().find(({ person }) => person === other.id)?.groupName;
  const groups = { group: isolated(member.groupName), elsewhere: isolated(theirGroup ?? "") };
  const words: YesOrNoProps["words"] = other.name
    ? [
        t("samePerson"),
        t(theirGroup ? "alsoInGroup" : "alsoHere", { ...names, ...groups }),
        t("isSame"),
        t("notSame"),
      ]
    : [
        t("whoseWork", names),
        t("earlierWork", { what: counted(workOf(other.id)) }),
        t("isMine", names),
        t("notMine"),
      ];
  return <YesOrNo key={other.id} words={words} answer={answer} />;
}

export function Questions({ member }: { member: Membership }) {
  const isPupil = member.kind === "class";
  const hasHost = hostKeys().length > 0;
  useEffect(() => {
    if (isPupil && !hasHost) launchKey.value = null;
  }, [isPupil, hasHost]);
  if (hasHost && (isPupil || member.isNewBesideHost)) return <HandOver member={member} />;
  return member.knowsOwnWork ? null : <WhoseWork member={member} />;
}
