import type { PersonalCode } from "../api/groups";
import { gameById } from "../games";
import { isolated, listed } from "../lib/format";
import { NoWayIn, PhonesSwitch } from "../network/Phones";
import { typed, useReach } from "../network/reach";
import { Dialog } from "../ui/Dialog";
import { Qr } from "../ui/Qr";
import { t } from "./texts";

const MOST_NAMES = 4;

export const gameName = (id: string): string => gameById(id)?.name ?? id;

export const someNames = (names: string[]): string =>
  names.length > MOST_NAMES ? t("people", { n: names.length }) : listed(names.map(isolated));

export const inFours = (code: string): string => code.replace(/.{4}(?=.)/g, "$& ");

/** A QR code to a page of this server, or why a phone cannot reach it. */
export function WayIn({ page, code }: { page: string; code?: string }) {
  const reach = useReach();
  if (!reach) return null;
  const { base } = reach;
  return (
    <div class="stack tight centred group-code">
      {base ? <Qr text={base + page} label={t("qr")} /> : <NoWayIn reach={reach} />}
      {!base && <PhonesSwitch />}
      {base && <p>{code ? t("scanOrType", { address: typed(base) }) : typed(base + page)}</p>}
      {code && <p class="personal-code">{inFours(code)}</p>}
    </div>
  );
}

export interface ShownCode extends PersonalCode {
  title: string;
}

export const CodeDialog = ({ title, code, onClose }: ShownCode & { onClose(): void }) => (
  <Dialog title={title} onClose={onClose}>
    <WayIn page={`in#${code}`} code={code} />
    <p class="help">{t("codeOnce")}</p>
  </Dialog>
);
