import { day, duration } from "../lib/format";
import { Link } from "../lib/router";
import { Icon } from "../ui/Icon";
import { isBegun } from "./attempts";
import { dailyTime, streakOf, useToday } from "./days";
import { t } from "./texts";
import { times } from "./times";

export function Daily() {
  const today = useToday();
  const done = dailyTime(times.value, today);
  const streak = streakOf(times.value, today);
  return (
    <section class="panel stack tight">
      <h2>
        {t("daily")} · {day(Date.now())}
      </h2>
      <p class={done ? "good" : "help"}>
        {done ? t("dailyDone", { time: duration(done.ms) }) : t("dailyHelp")}
      </p>
      {streak > 0 && <b class="good">{t("streak", { n: streak })}</b>}
      {!done && (
        <Link to={`daily/${today}`} class="button accent large">
          <Icon name="calendar" />
          {t(isBegun(today) ? "carryOn" : "playDaily")}
        </Link>
      )}
    </section>
  );
}
