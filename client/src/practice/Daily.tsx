import { day, duration } from "../lib/format";
import { hidesResults } from "../table/membership";
import { ButtonLink } from "../ui/links";
import { Panel } from "../ui/Panel";
import { isBegun } from "./attempts";
import { dailyTime, streakOf, useToday } from "./days";
import { t } from "./texts";
import { type Time, times } from "./times";

export const solvedIn = ({ ms }: Time): string =>
  hidesResults() ? t("solved") : t("dailyDone", { time: duration(ms) });

export function Daily() {
  const today = useToday();
  const done = dailyTime(times.value, today);
  const streak = streakOf(times.value, today);
  return (
    <Panel title={`${t("daily")} · ${day(Date.now())}`}>
      <p class={done ? "good" : "help"}>{done ? solvedIn(done) : t("dailyHelp")}</p>
      {streak > 0 && <b class="good">{t("streak", { n: streak })}</b>}
      {!done && (
        <ButtonLink to={`daily/${today}`} class="accent large" icon="calendar">
          {t(isBegun(today) ? "carryOn" : "playDaily")}
        </ButtonLink>
      )}
    </Panel>
  );
}
