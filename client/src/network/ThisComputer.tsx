import { launchApi } from "../api/launch";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { Qr } from "../ui/Qr";
import { launchKey, stopped } from "./arrival";
import { NoWayIn, PhoneHelp, PhonesSwitch } from "./Phones";
import { phonesLetIn, typed, useReach } from "./reach";
import { t } from "./texts";

async function stop(): Promise<void> {
  if (!(await confirmed(t("stopSure"), t("stop")))) return;
  await launchApi(launchKey.peek() ?? "").stop();
  stopped.value = true;
}

/** For whoever started the program. */
export function ThisComputer() {
  const reach = useReach();
  if (!reach || phonesLetIn.value === undefined) return null;
  return (
    <section class="panel stack tight this-computer" aria-label={t("thisComputer")}>
      <div class="row spread">
        <PhonesSwitch />
        <Button onClick={stop}>{t("stop")}</Button>
      </div>
      {reach.reach === "offline" && <NoWayIn reach={reach} />}
      {reach.base && (
        <div class="row way-in">
          <Qr text={reach.base} label={t("qrOfHome")} />
          <p class="grow">
            {t("scanOrGo")} <b>{typed(reach.base)}</b>
          </p>
        </div>
      )}
      <PhoneHelp reach={reach} />
    </section>
  );
}
