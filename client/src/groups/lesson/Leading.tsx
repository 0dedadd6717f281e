/** The one page from which a teacher leads a lesson. */
import { useState } from "preact/hooks";
import type { ChildAtWork, Lesson } from "../../api/groups";
import { createTable, tableApi } from "../../api/tables";
import type { Technique } from "../../api/types";
import { pagesOf } from "../../course/Example";
import { classes, isolated, listed } from "../../lib/format";
import { url } from "../../lib/router";
import { BoardPicture } from "../../sudoku/board/Board";
import type { Size } from "../../sudoku/grid";
import { sizeName } from "../../sudoku/grid";
import { Pager } from "../../sudoku/hints/Pager";
import { SizeChoice } from "../../sudoku/layouts/SizeChoice";
import { TECHNIQUES, techniqueName, techniqueOptions } from "../../sudoku/techniques.texts";
import { hostOf } from "../../table/membership";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { confirmed } from "../../ui/Dialog";
import { Named } from "../../ui/Figure";
import { Choice, Select } from "../../ui/fields";
import { complain } from "../../ui/notices";
import { Page, Spinner } from "../../ui/Page";
import { Panel } from "../../ui/Panel";
import { BackLink } from "../BackLink";
import { WatchedSeats } from "../PrivateView";
import { usePolled } from "../polling";
import type { Group } from "../useGroup";
import { useExample } from "./Following";
import { needOf, SINGLES } from "./ladder";
import { t } from "./texts";

/** The part of the lesson's length that has gone at the end of each phase. */
const PLAN = { example: 0.2, exercises: 0.65, race: 0.9, summary: 1 };

type Props = { group: Group; lesson: Lesson };

function Planning({ group: { api, refresh } }: { group: Group }) {
  const [technique, setTechnique] = useState(TECHNIQUES[0] as Technique);
  const [minutes, setMinutes] = useState(30);
  const [size, setSize] = useState<Size>(6);
  // On a small card the class would start with singles, and not with what the lesson is about.
  const choose = (chosen: Technique) => {
    setTechnique(chosen);
    if (!SINGLES.includes(chosen)) setSize(9);
  };
  return (
    <section class="panel stack">
      <Select label={t("technique")} value={technique} options={techniqueOptions()} onChange={choose} />
      <SizeChoice value={size} onChange={setSize} />
      <Choice
        label={t("length")}
        value={minutes}
        options={[15, 30, 45].map((n) => [n, common("minutes", { n })])}
        onChange={setMinutes}
      />
      <Button
        kind="primary"
        class="large"
        icon="play"
        onClick={() => api.beginLesson({ technique, minutes, size }).then(refresh)}
      >
        {t("begin")}
      </Button>
    </section>
  );
}

function TheExample({ group: { api }, lesson }: Props) {
  const [index, setIndex] = useState(lesson.page);
  const { value: drill, error, retry } = useExample(lesson);
  if (!drill) return <Spinner error={error} retry={retry} />;
  const { pages } = pagesOf(lesson.technique, drill);
  const turnTo = (page: number) => {
    setIndex(page);
    api.changeLesson({ page }).catch(complain);
  };
  return (
    <div class="stack">
      <BoardPicture board={drill.board} givens={drill.board} page={pages[index]} />
      <Pager board={drill.board} pages={pages} index={index} turnTo={turnTo} heading={t("example")} />
    </div>
  );
}

function AtWork({ group: { view }, all }: { group: Group; all: ChildAtWork[] }) {
  const urgency = ({ stuck, work }: ChildAtWork) => (stuck ? 0 : work ? 1 : 2);
  return (
    <ul class="plain at-work">
      {[...all]
        .sort((a, b) => urgency(a) - urgency(b))
        .map(({ member, work, stuck }) => {
          const { name = "", picture } = view.members.find(({ id }) => id === member) ?? {};
          return (
            <li key={member} class={classes("panel", stuck && "stuck")}>
              <Named name={name} picture={picture} />
              <small>
                {work ? `${sizeName(work.size)} · ${techniqueName(work.technique)}` : t("notHere")}
              </small>
              {work && (
                <b class={classes(stuck && "bad")}>{stuck ? t("stuck") : t("found", { n: work.found })}</b>
              )}
            </li>
          );
        })}
    </ul>
  );
}

function WhatNext({ group: { view, api, refresh }, lesson, all }: Props & { all: ChildAtWork[] }) {
  const byNeed = new Map<string, string[]>();
  for (const { member, work } of all) {
    const need = needOf(lesson, work).join(" ");
    byNeed.set(need, [...(byNeed.get(need) ?? []), member]);
  }
  return [...byNeed].map(([key, members]) => {
    const [need, technique] = key.split(" ") as ReturnType<typeof needOf>;
    const theirs = view.host?.tasks.find(({ page }) => page === `learn/${technique}`)?.members ?? [];
    const isSet = members.every((member) => theirs.includes(member));
    const names = view.members.filter(({ id }) => members.includes(id)).map(({ name }) => isolated(name));
    return (
      <Panel key={key} title={t(need)}>
        <p>{listed(names)}</p>
        <Button
          icon={isSet ? "check" : "book"}
          disabled={isSet}
          onClick={() => api.setTask({ lesson: technique, members }).then(refresh)}
        >
          {t(isSet ? "isSet" : "setFor", { name: techniqueName(technique) })}
        </Button>
      </Panel>
    );
  });
}

/** The teacher's next move, and what else she can do at any moment. */
function Controls({ group: { view, api, refresh }, lesson }: Props) {
  const host = hostOf(view.id);
  const { phase, paused, minutes } = lesson;
  const race = view.tables.find(({ id }) => id === lesson.table);
  const atRace = race && tableApi(race.id, host?.token);
  const change = (changes: Parameters<typeof api.changeLesson>[0]) => api.changeLesson(changes).then(refresh);
  const callToRace = async () => {
    const round_seconds = Math.round(60 * minutes * (PLAN.race - PLAN.exercises));
    const { id } = await createTable(
      "color",
      { rounds: 1, level: 1, size: lesson.size, round_seconds },
      host,
    );
    await api.callTo(id);
    await change({ phase: "race", table: id, paused: false });
  };
  const closeRace = () => (race?.status === "playing" ? atRace?.abandon() : atRace?.delete());
  const isGathering = phase === "race" && race?.status === "waiting";
  const startRace = async () => {
    await atRace?.start();
    await change({ paused: false });
  };
  const toSummary = async () => {
    if (race?.status === "playing" && !(await confirmed(t("stopRaceSure"), t("stopRace")))) return;
    await closeRace();
    await change({ phase: "summary", paused: false });
  };
  const pause = async () => {
    if (race?.status === "playing") await (paused ? atRace?.resume() : atRace?.pause());
    await change({ paused: !paused });
  };
  const end = async () => {
    if (phase !== "summary" && !(await confirmed(t("endSure"), t("end")))) return;
    await closeRace();
    await api.endLesson().then(refresh);
  };
  const [words, goOn] = {
    example: [t("toExercises"), () => change({ phase: "exercises", paused: false })] as const,
    exercises: [t("toRace"), callToRace] as const,
    race: isGathering
      ? ([t("startRace", { n: race.players.length }), startRace] as const)
      : ([t("toSummary"), toSummary] as const),
    summary: [t("end"), end] as const,
  }[phase];
  return (
    <section class="panel stack tight">
      <ol class="plain phases">
        {(Object.keys(PLAN) as Lesson["phase"][]).map((one) => (
          <li key={one} aria-current={one === phase ? "step" : undefined}>
            {t(one)}
          </li>
        ))}
      </ol>
      <p class="help">
        {t("gone", {
          n: Math.floor(lesson.seconds_gone / 60),
          of: minutes,
          plan: Math.round(minutes * PLAN[phase]),
        })}
      </p>
      <Button
        key={`${phase} ${isGathering}`}
        kind="primary"
        class="large"
        disabled={isGathering && !race.players.length}
        onClick={goOn}
      >
        {words}
      </Button>
      <div class="row even">
        <Button icon={paused ? "play" : "pause"} kind={paused ? "accent" : undefined} onClick={pause}>
          {t(paused ? "resumeAll" : "pauseAll")}
        </Button>
        <a class="button" href={url(`g/${view.id}/screen`)} target="_blank" rel="noreferrer">
          {t("onTheBoard")}
        </a>
        {isGathering && <Button onClick={toSummary}>{t("skipRace")}</Button>}
        {phase !== "summary" && <Button onClick={end}>{t("end")}</Button>}
      </div>
    </section>
  );
}

function Running(props: Props) {
  const { group, lesson } = props;
  const children = usePolled(`${lesson.seed}`, group.api.lessonWork).value ?? [];
  return (
    <div class="columns">
      <Controls {...props} />
      <div class="stack">
        {lesson.phase === "example" ? <TheExample {...props} /> : <p class="help">{t("onlyForYou")}</p>}
        {lesson.phase === "exercises" && <AtWork group={group} all={children} />}
        {lesson.phase === "race" && lesson.table && <WatchedSeats group={group} table={lesson.table} />}
        {lesson.phase === "summary" && <WhatNext {...props} all={children} />}
      </div>
    </div>
  );
}

export function Leading({ group }: { group: Group }) {
  const { lesson } = group.view;
  return (
    <Page
      wide={!!lesson}
      title={lesson ? techniqueName(lesson.technique) : t("lead")}
      tools={<BackLink group={group} />}
    >
      {lesson ? <Running key={lesson.seed} group={group} lesson={lesson} /> : <Planning group={group} />}
    </Page>
  );
}
