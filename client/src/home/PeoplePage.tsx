/** Adding someone to this device, changing one's own name or picture, and taking someone off it. */
import { useState } from "preact/hooks";
import { groupApi } from "../api/groups";
import { become, erase, memberKeys } from "../groups/device/keys";
import { gatheredFor } from "../groups/useGroup";
import { isolated } from "../lib/format";
import { go } from "../lib/router";
import { WhoAreYou } from "../person/WhoAreYou";
import { counted, workOf } from "../practice/counted";
import { changePerson, me, type Person, people } from "../store/people";
import { chosen, hidesResults, type Membership, memberOf } from "../table/membership";
import { Button } from "../ui/Button";
import { confirmed, Dialog } from "../ui/Dialog";
import { complain } from "../ui/notices";
import { Page } from "../ui/Page";
import { Panel } from "../ui/Panel";
import { PictureChoice } from "../ui/PictureChoice";
import { Portrait } from "../ui/Portrait";
import { JoinButton } from "./Join";
import { t } from "./texts";

const isMember = ({ id }: Person): boolean => memberKeys().some(({ person }) => person === id);

async function remove(person: Person): Promise<void> {
  const words = { name: isolated(person.name), what: counted(workOf(person.id)) };
  if (!(await confirmed(t(words.what ? "removeWithWork" : "removeSure", words), t("remove")))) return;
  erase(person.id);
  become(me.value.name ? me.value.id : (people.value[0] ?? me.value).id);
}

function Others() {
  const [adding, setAdding] = useState(false);
  const added = ({ id }: Person) => {
    become(id);
    go("");
  };
  return (
    <Panel title={t("onThisDevice")}>
      {people.value.map((person) => (
        <div key={person.id} class="row">
          <span class="named grow">
            <Portrait {...person} />
            <bdi class="name">{person.name}</bdi>
          </span>
          {!isMember(person) && (
            <Button
              kind="quiet"
              icon="trash"
              label={t("removeName", { name: isolated(person.name) })}
              onClick={() => remove(person)}
            />
          )}
        </div>
      ))}
      {!hidesResults() && (
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t("addSomeone")}
        </Button>
      )}
      {memberKeys().length > 0 && <p class="help">{t("membersUseCode")}</p>}
      {memberKeys().length > 0 && <JoinButton />}
      {adding && (
        <Dialog title={t("addSomeone")} onClose={() => setAdding(false)}>
          <WhoAreYou isNew onDone={added} />
        </Dialog>
      )}
    </Panel>
  );
}

/** A member's name is the host's to change, and their picture is the same on all their devices. */
function MembersPicture({ held }: { held: Membership }) {
  const choose = (picture: string) =>
    groupApi(held.group, held.token)
      .setPicture(held.member ?? "", picture)
      .then(() => changePerson(held.person, { picture }), complain);
  const taken = gatheredFor(held.group)?.members.flatMap(({ id, picture }) =>
    id === held.member ? [] : [picture],
  );
  return <PictureChoice value={me.value.picture} taken={taken} onChange={choose} />;
}

export function PeoplePage() {
  const held = memberOf(chosen.value?.group);
  return (
    <Page title={t("people")}>
      {people.value.length > 0 && <Others />}
      <Panel title={me.value.name || t("whoAreYou")}>
        {held ? <MembersPicture held={held} /> : <WhoAreYou key={me.value.id} onDone={() => go("")} />}
      </Panel>
    </Page>
  );
}
