import { useEffect } from "preact/hooks";
import { startingProgress } from "../api/launch";
import { started } from "../api/starting";
import { useLasting } from "../lib/hooks";
import { t } from "./state.texts";

const ASK_EVERY_MS = 500;
/** A usual start is over before anyone has chosen a game, and needs no word. */
const WORTH_SAYING_MS = 1000;

export function StartingBanner() {
  const busy = started.value < 1;
  useEffect(() => {
    if (!busy) return;
    const ask = () =>
      startingProgress().then(
        ({ done }) => (started.value = Math.max(started.peek(), done)),
        () => undefined,
      );
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [busy]);
  if (!useLasting(busy, WORTH_SAYING_MS)) return null;
  return (
    <section class="panel starting" aria-label={t("starting")}>
      <p role="status">{t("starting")}</p>
      <progress aria-label={t("starting")} value={0.08 + 0.92 * started.value} />
    </section>
  );
}

export const Stopped = () => (
  <main class="page stopped">
    <section class="panel stack centred" role="status">
      <h1>{t("stopped")}</h1>
      <p>{t("stoppedHelp")}</p>
    </section>
  </main>
);
