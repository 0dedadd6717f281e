import { useState } from "preact/hooks";
import { dailyCard, practicePuzzle } from "../api/puzzles";
import type { Puzzle } from "../api/types";
import { downloadJson, readText } from "../lib/files";
import { day, duration, isoDay } from "../lib/format";
import { Link } from "../lib/router";
import { stored } from "../lib/storage";
import { levelName, t as sudoku } from "../sudoku/texts";
import { openTable } from "../table/create";
import { savedTables } from "../table/saved";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Chart, ticksFor } from "../ui/Chart";
import { Choice, FileButton } from "../ui/fields";
import { notify } from "../ui/notices";
import { Page } from "../ui/Page";
import { t } from "./texts";
import { addTimes, effortFor, exported, paceOf, readTimes, type Time, telling, times } from "./times";

const LENGTHS = [2, 5, 10, 20];
const CHARTED = 60;
const LISTED = 5;
const EFFORT_RANGE = [10, 3600] as const;

const minutes = stored("practice-minutes", 5);

const playAlone = ({ layout }: Puzzle, occasion: string) =>
  openTable("color", { options: { layout }, against: "nobody", occasion });

function Daily() {
  const date = isoDay(Date.now());
  const done = times.value.find(({ occasion }) => occasion === date);
  const begun = savedTables.value.find(
    ({ occasion, summary }) => occasion === date && summary?.status === "playing",
  );
  return (
    <section class="panel stack tight">
      <h2>
        {t("daily")} · {day(Date.now())}
      </h2>
      <p class={done ? "good" : "help"}>
        {done ? t("dailyDone", { time: duration(done.ms) }) : t("dailyHelp")}
      </p>
      {!done && begun && (
        <Link to={`t/${begun.id}`} class="button accent large">
          {t("carryOn")}
        </Link>
      )}
      {!done && !begun && (
        <Button
          kind="accent"
          class="large"
          icon="calendar"
          onClick={async () => playAlone(await dailyCard(date), date)}
        >
          {t("playDaily")}
        </Button>
      )}
    </section>
  );
}

function ToSize() {
  const n = telling(times.value).length;
  const play = async () => {
    const effort = Math.min(
      EFFORT_RANGE[1],
      Math.max(EFFORT_RANGE[0], effortFor(minutes.value, times.value)),
    );
    await playAlone(await practicePuzzle(effort), "practice");
  };
  return (
    <section class="panel stack">
      <h2>{t("practice")}</h2>
      <Choice
        label={t("howLong")}
        value={minutes.value}
        options={LENGTHS.map((length) => [length, common("minutes", { n: length })])}
        help={n ? t("paceFrom", { n }) : t("noPaceYet")}
        onChange={(length) => (minutes.value = length)}
      />
      <Button kind="primary" class="large" icon="play" onClick={play}>
        {t("playPractice")}
      </Button>
    </section>
  );
}

function TimesChart({ shown }: { shown: Time[] }) {
  const [bySpeed, setBySpeed] = useState(false);
  const values = shown.map((time) => (bySpeed ? 100 / paceOf(time) : time.ms / 1000));
  return (
    <>
      <Choice
        label={t("show")}
        value={bySpeed}
        options={[
          [false, common("time")],
          [true, t("speed")],
        ]}
        help={bySpeed ? t("speedHelp") : undefined}
        onChange={setBySpeed}
      />
      <Chart
        dots
        label={t("chart", { n: shown.length, time: duration(shown.at(-1)?.ms ?? 0) })}
        series={[{ name: t("times"), points: values.map((value, index) => [index, value]) }]}
        yTicks={ticksFor(values, bySpeed ? [25, 50, 100] : [15, 30, 60, 120, 300, 600, 1200])}
        yLabel={(y) => (bySpeed ? `${Math.round(y)}` : duration(y * 1000))}
        xLabel={(index) => day(shown[index]?.at ?? 0)}
      />
      <table class="standings">
        <thead>
          <tr>
            {[t("date"), sudoku("level"), common("hints"), common("time")].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown
            .slice(-LISTED)
            .reverse()
            .map(({ id, at, level, hints, ms }) => (
              <tr key={id}>
                <td>{day(at)}</td>
                <td>{levelName(level)}</td>
                <td>{hints}</td>
                <td>{duration(ms)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}

export function PracticePage() {
  const shown = times.value.slice(-CHARTED);
  const takeIn = async (file: File) =>
    notify(t("imported", { n: addTimes(readTimes(await readText(file))) }));
  return (
    <Page wide title={t("title")}>
      <div class="columns">
        <div class="stack">
          <Daily />
          <ToSize />
        </div>
        <section class="panel stack">
          <h2>{t("times")}</h2>
          {shown.length ? <TimesChart shown={shown} /> : <p>{t("noTimes")}</p>}
          <p class="help">{t("keptHere")}</p>
          <div class="row even">
            <Button
              icon="download"
              disabled={!shown.length}
              onClick={() => downloadJson("speeltafel-times.json", exported())}
            >
              {t("export")}
            </Button>
            <FileButton label={t("import")} onFile={takeIn} />
          </div>
        </section>
      </div>
    </Page>
  );
}
