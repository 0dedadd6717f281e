import { useState } from "preact/hooks";
import { findTable } from "../api/tables";
import { useLoaded } from "../lib/hooks";
import { go } from "../lib/router";
import { keyInUse } from "../table/membership";
import { Problem } from "../texts/errors";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form, TextField } from "../ui/fields";
import { Pending } from "../ui/Page";
import { t } from "./texts";

/** A member's or a host's code, and a recovery code. */
const PERSONAL_CODE_LENGTHS = [8, 16];

async function join(typed: string, replace: boolean): Promise<void> {
  const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  if (!code) throw new Problem(t("typeCode"));
  if (PERSONAL_CODE_LENGTHS.includes(code.length))
    return (await import("../groups/device/keys")).enterWithCode(code, replace);
  const key = keyInUse();
  go(`t/${(await findTable(code, key?.token)).id}`, { replace });
}

export function JoinByCode({ code }: { code: string }) {
  return <Pending error={useLoaded(code, () => join(code, true)).error} />;
}

function JoinForm({ onJoined }: { onJoined(): void }) {
  const [code, setCode] = useState("");
  return (
    <Form class="row bottom" onSubmit={() => join(code, false).then(onJoined)}>
      <div class="grow">
        <TextField class="code" label={t("code")} value={code} maxLength={24} autofocus onChange={setCode} />
      </div>
      <Button kind="primary" submit>
        {t("joinNow")}
      </Button>
    </Form>
  );
}

export function JoinButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="phone" onClick={() => setOpen(true)}>
        {t("join")}
      </Button>
      {isOpen && (
        <Dialog title={t("join")} onClose={() => setOpen(false)}>
          <p class="help">{t("typeCode")}</p>
          <JoinForm onJoined={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
