import { useLasting } from "../lib/hooks";
import { Select, Switch } from "../ui/fields";
import { complain } from "../ui/notices";
import { letPhonesIn, phonesLetIn, pickAddress, type Reach, typed } from "./reach";
import { t } from "./texts";

/** About what it takes to find a phone and scan a code, twice. */
const NOBODY_CAME_MS = 45_000;

export function PhonesSwitch() {
  const on = phonesLetIn.value;
  if (typeof on !== "boolean") return null;
  return (
    <Switch label={t("letPhonesIn")} value={on} onChange={(wanted) => letPhonesIn(wanted).catch(complain)} />
  );
}

/** Why there is no QR code. */
export function NoWayIn({ reach }: { reach: Reach }) {
  const mayOpen = typeof phonesLetIn.value === "boolean";
  return <p class="help">{t(reach.reach === "offline" ? "offline" : mayOpen ? "closed" : "closedNoKey")}</p>;
}

export const useNobodyCame = (reach?: Reach): boolean =>
  useLasting(reach?.reach === "lan" && !reach.visited, NOBODY_CAME_MS);

/** Under a QR code: the other addresses, and the usual causes, which unfold when no phone has come. */
export function PhoneHelp({ reach, ...known }: { reach: Reach; nobodyCame?: boolean }) {
  const nobodyCame = useNobodyCame(reach) || known.nobodyCame;
  if (reach.reach !== "lan") return null;
  return (
    <details class="phone-help" open={nobodyCame}>
      <summary>{t(nobodyCame ? "nobodyCame" : "notWorking")}</summary>
      <div class="stack tight">
        {reach.urls.length > 1 && (
          <Select
            label={t("otherAddress")}
            value={reach.base?.slice(0, -1) ?? ""}
            options={reach.urls.map((url) => [url, typed(url)])}
            onChange={pickAddress}
          />
        )}
        <ul>
          {(["sameWifi", reach.system, "keptApart"] as const).map((cause) => (
            <li key={cause}>{t(cause)}</li>
          ))}
        </ul>
      </div>
    </details>
  );
}
