/** What waits for someone who comes back, the most pressing first. */
import { useEffect } from "preact/hooks";
import { unfinished } from "../practice/attempts";
import { solvedIn } from "../practice/Daily";
import { dailyTime, streakOf, useToday } from "../practice/days";
import { isUntouched } from "../practice/furthest";
import { AttemptLink } from "../practice/mine/CarryOn";
import { StepLink } from "../practice/path/PathMap";
import { isOnPath, suggestedStep } from "../practice/path/steps";
import { t as practice } from "../practice/texts";
import { times } from "../practice/times";
import { own } from "../store/own";
import { nextLesson } from "../sudoku/stars/learning";
import { techniqueName } from "../sudoku/techniques.texts";
import { chosen } from "../table/membership";
import { isOwnTurn } from "../table/saved";
import { lazy } from "../ui/lazy";
import { LineLink } from "../ui/links";
import { t } from "./texts";
import { bringUpToDate, ownTables, TableLink } from "./YourTables";

const GroupToday = lazy(async () => (await import("../groups/GroupToday")).GroupToday);

const TABLES = { shown: 2, asked: 10 };

function DailyLine({ today }: { today: string }) {
  const done = dailyTime(times.value, today);
  const streak = streakOf(times.value, today);
  const note = [done && solvedIn(done), streak > 0 && practice("streak", { n: streak })]
    .filter(Boolean)
    .join(" · ");
  return (
    <LineLink
      to={done ? "practice" : `daily/${today}`}
      icon={done ? "check" : "calendar"}
      title={practice("daily")}
      note={note || t("dailyNote")}
    />
  );
}

export function Today() {
  const today = useToday();
  const open = ownTables(false);
  // Any of these may have become this player's turn, or have been played again, since it was last seen.
  useEffect(() => {
    for (const table of [
      ...open.slice(0, TABLES.asked).filter((one) => !tables.includes(one)),
      ...ownTables(true).slice(0, 1),
    ])
      bringUpToDate(table).catch(() => undefined);
  }, []);
  const tables = [...open].sort((a, b) => Number(isOwnTurn(b)) - Number(isOwnTurn(a))).slice(0, TABLES.shown);
  const puzzle = unfinished().find((attempt) => !isUntouched(attempt));
  const step = isOnPath() ? suggestedStep() : undefined;
  const solves =
    own("learning").items.value.length + own("puzzles").items.value.length + times.value.length > 0;
  const lesson = !step && solves && nextLesson();
  return (
    <section class="panel your-tables today" aria-label={t("today")}>
      {tables.filter(isOwnTurn).map((table) => (
        <TableLink key={table.id} table={table} />
      ))}
      {chosen.value && <GroupToday />}
      {puzzle && <AttemptLink attempt={puzzle} title={practice("carryOn")} />}
      {tables
        .filter((table) => !isOwnTurn(table))
        .map((table) => (
          <TableLink key={table.id} table={table} />
        ))}
      {step && puzzle?.technique !== step.id && <StepLink step={step} />}
      {puzzle?.occasion !== today && <DailyLine today={today} />}
      {lesson && (
        <LineLink to={`learn/${lesson}`} icon="book" title={t("nextLesson")} note={techniqueName(lesson)} />
      )}
    </section>
  );
}
