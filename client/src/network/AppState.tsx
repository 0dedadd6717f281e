/** What only the app without a server says of itself. */
import { useEffect } from "preact/hooks";
import { started } from "../api/starting";
import { gamesAreSaved, installation } from "../lib/edition";
import { path } from "../lib/router";
import { remembers } from "../store/device";
import { common } from "../texts/texts";
import { Icon } from "../ui/Icon";
import { notify } from "../ui/notices";
import { t } from "./app.texts";
import { InstallOffer, isInIosBrowser, offersToInstall } from "./InstallOffer";

/** Where the download is, if whoever built the site has said. */
const SERVER_PAGE: string | undefined = import.meta.env.VITE_SERVER_PAGE;

const saves = (): boolean => gamesAreSaved.value && remembers.value;
const isOnHomeScreen = (): boolean => matchMedia("(display-mode: standalone)").matches;

export const NeedsServer = () => (
  <p class="help">
    {t("needsServer")} {SERVER_PAGE && <a href={SERVER_PAGE}>{t("how")}</a>}
  </p>
);

/** At the top of the home page: what one should know before choosing a game. */
export function BeforePlaying() {
  if (installation.value !== "tooOld") return offersToInstall.value ? <InstallOffer /> : null;
  return (
    <p class="panel bad" role="alert">
      {t("tooOld")}
    </p>
  );
}

/** At the foot of the home page: whether the app is kept on the device, and saves its games. */
export function AppState() {
  const state = installation.value === "tooOld" ? null : installation.value;
  return (
    <>
      <p class="row help" role="status" data-installation={state}>
        {state && <Icon name={state === "ready" || state === "update" ? "check" : "download"} />}
        <span class="grow">{state && t(state)}</span>
      </p>
      {!saves() && <p class="bad">{common("cannotSave")}</p>}
    </>
  );
}

/** How to keep the app at hand, and what only a server can do. */
export function AppHelp() {
  const couldBeKept = installation.value === "ready" && !isOnHomeScreen() && !offersToInstall.value;
  return (
    <section class="panel stack tight">
      {couldBeKept && <p>{t("addToHome")}</p>}
      {couldBeKept && isInIosBrowser() && <p>{t("takeAlong", { transfer: common("transfer") })}</p>}
      <NeedsServer />
    </section>
  );
}

/** Says on any page that something waits for the first download, or that saving has stopped working. */
export function AppNotices() {
  const waits = started.value < 1 && installation.value === "fetching";
  useEffect(() => void (waits && notify(t("firstTime"))), [waits]);
  const failsHere = installation.value === "tooOld" && path.value !== "";
  useEffect(() => void (failsHere && notify(t("tooOld"), true)), [failsHere]);
  const works = saves();
  useEffect(() => void (works || notify(common("cannotSave"), true)), [works]);
  return null;
}
