import { useRef } from "preact/hooks";
import { serverInfo } from "../api/tables";
import { useLoaded } from "../lib/hooks";
import { Button } from "../ui/Button";
import { notify } from "../ui/notices";
import { Qr } from "../ui/Qr";
import type { Table } from "./table";
import { t } from "./texts";

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** The app's address as a phone can reach it: null if there is none, undefined while asking. */
function useShareBase(table: Table): string | null | undefined {
  const onLoopback = LOOPBACK.test(location.hostname);
  // Asked again after a lost connection, for the server may have come back with --lan.
  const { value, error } = useLoaded(`${table.connection.online.value}`, async () =>
    onLoopback ? (await serverInfo()).share_url : null,
  );
  if (!onLoopback) return document.baseURI;
  return error ? null : typeof value === "string" ? value.replace(/\/?$/, "/") : value;
}

function CopyLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    // Over plain http there is no clipboard API, but the old command still works.
    const done = navigator.clipboard
      ? await navigator.clipboard.writeText(link).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    notify(t(done ? "copied" : "copyYourself"));
  };
  return (
    <div class="row">
      <input ref={field} class="grow" type="text" readOnly value={link} aria-label={t("link")} />
      <Button icon="copy" onClick={copy}>
        {t("copy")}
      </Button>
    </div>
  );
}

const LoopbackHelp = () => (
  <p class="help">
    {t("loopback")} <code>speeltafel serve --lan</code> {t("orFromSource")} <code>make run ARGS=--lan</code>
  </p>
);

/** The QR code and the short code that lead to a table. */
export function Invitation({ table, withLink = true }: { table: Table; withLink?: boolean }) {
  const base = useShareBase(table);
  const { code } = table.view;
  if (base === undefined) return null;
  const address = (base ?? "").replace(/^http:\/\/|\/$/g, "");
  return (
    <div class="stack tight invitation">
      <div class="invitation-codes">
        {base && <Qr text={`${base}j/${code}`} label={t("qrOfTable")} />}
        <div>
          {base ? <p>{t("scanOrType", { address })}</p> : <LoopbackHelp />}
          <p class="table-code">{code}</p>
        </div>
      </div>
      {withLink && <CopyLink link={`${base ?? document.baseURI}t/${table.id}`} />}
    </div>
  );
}

/** A link to the table that carries keys in its fragment. */
export function KeyLink({ table, keys, help }: { table: Table; keys: Record<string, string>; help: string }) {
  const base = useShareBase(table);
  if (base === undefined) return null;
  const link = `${base ?? document.baseURI}t/${table.id}#${new URLSearchParams(keys)}`;
  return (
    <div class="stack key-link">
      <p>{help}</p>
      {base ? <Qr text={link} label={t("qrOfLink")} /> : <LoopbackHelp />}
      <CopyLink link={link} />
    </div>
  );
}
