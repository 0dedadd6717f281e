/** A group's page for someone who has no key to it. It shows nothing of the group. */

import { useEffect, useState } from "preact/hooks";
import { isRefusal } from "../../api/errors";
import { askToJoin, groupApi } from "../../api/groups";
import { go, Link } from "../../lib/router";
import { stored } from "../../store/device";
import { me } from "../../store/people";
import { memberships } from "../../table/membership";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { Form, TextField } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { Page } from "../../ui/Page";
import { Panel } from "../../ui/Panel";
import { letIn } from "../device/keys";
import { usePolled } from "../polling";
import { t } from "../texts";

const requestTo = (group: string) => stored<string | null>(`asking:${group}`, null);

function Waiting({ group, token }: { group: string; token: string }) {
  const { value: view, error } = usePolled(token, groupApi(group, token).view);
  const refused = isRefusal(error, "members_only");
  useEffect(() => {
    if (view || refused) requestTo(group).value = null;
    if (refused) notify(t("notLetIn"), true);
    if (!view) return;
    const name = view.members.find(({ id }) => id === view.member)?.name ?? "";
    letIn({ group, groupName: view.name, kind: view.kind, role: "member", member: view.member, name, token });
    go("");
  }, [view, refused]);
  return (
    <>
      <p role="status">{t("waitingForHost")}</p>
      <Button onClick={() => (requestTo(group).value = null)}>{t("askAgain")}</Button>
    </>
  );
}

export function Asking({ group }: { group: string }) {
  const request = requestTo(group);
  const [name, setName] = useState(me.value.name);
  const ask = async () => {
    request.value = (await askToJoin(group, name.trim())).token;
  };
  return (
    <Page title={t("groups")}>
      <Panel title={t("joinGroup")}>
        {request.value ? (
          <Waiting group={group} token={request.value} />
        ) : (
          <Form onSubmit={ask}>
            <TextField label={common("yourName")} value={name} onChange={setName} />
            <Button kind="primary" submit>
              {t("askToJoin")}
            </Button>
          </Form>
        )}
        {memberships.value.some((key) => key.group === group) && (
          <Link to="people" class="button">
            {t("whoAreYou")}
          </Link>
        )}
      </Panel>
    </Page>
  );
}
