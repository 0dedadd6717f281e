import { useState } from "preact/hooks";
import { classes, range } from "../lib/format";
import { Link } from "../lib/router";
import { language } from "../lib/settings";
import { Button } from "../ui/Button";
import { isBegun } from "./attempts";
import { dailyTime, daysOn, noonOf, useToday } from "./days";
import { t } from "./texts";
import { times } from "./times";

const A_MONDAY = "2024-01-01";

const inWords = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(noonOf(date)).toLocaleDateString(language.value, parts);
const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

function Day({ date, today }: { date: string; today: string }) {
  const number = Number(date.slice(8));
  if (date > today) return <span class="help">{number}</span>;
  const state = dailyTime(times.value, date) ? "daySolved" : isBegun(date) ? "dayBegun" : "dayOpen";
  return (
    <Link
      to={`daily/${date}`}
      class={classes(
        { daySolved: "solved", dayBegun: "begun", dayOpen: "" }[state],
        date === today && "is-today",
      )}
      label={t(state, { day: inWords(date, { day: "numeric", month: "long" }) })}
    >
      {number}
    </Link>
  );
}

export function Calendar() {
  const today = useToday();
  const [turnedTo, turnTo] = useState<string | null>(null);
  const first = turnedTo ?? firstOfMonth(today);
  const dates = range(31)
    .map((days) => daysOn(first, days))
    .filter((date) => firstOfMonth(date) === first);
  const blanks = (new Date(noonOf(first)).getDay() + 6) % 7;
  return (
    <section class="panel">
      <h2>{t("calendar")}</h2>
      <div class="row spread">
        <Button
          repeats
          kind="quiet"
          icon="back"
          label={t("monthBefore")}
          onClick={() => turnTo(firstOfMonth(daysOn(first, -1)))}
        />
        <h3 aria-live="polite">{inWords(first, { month: "long", year: "numeric" })}</h3>
        <Button
          repeats
          kind="quiet"
          icon="next"
          label={t("monthAfter")}
          disabled={first === firstOfMonth(today)}
          onClick={() => turnTo(firstOfMonth(daysOn(first, 31)))}
        />
      </div>
      <div class="calendar">
        {range(7).map((days) => (
          <small key={`weekday ${days}`} class="help" aria-hidden="true">
            {inWords(daysOn(A_MONDAY, days), { weekday: "short" })}
          </small>
        ))}
        {range(blanks).map((blank) => (
          <span key={blank} />
        ))}
        {dates.map((date) => (
          <Day key={date} date={date} today={today} />
        ))}
      </div>
    </section>
  );
}
