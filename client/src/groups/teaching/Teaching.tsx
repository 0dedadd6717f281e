/** The teacher's corner of a group's page: a task, progress, worksheets and the CSV. */

import { useState } from "preact/hooks";
import { newPuzzle } from "../../api/puzzles";
import type { Technique } from "../../api/types";
import { download, localPaper } from "../../lib/files";
import { isoDay, isolated, listed } from "../../lib/format";
import { face, language } from "../../lib/settings";
import { setting } from "../../store/own";
import { LevelChoice } from "../../sudoku/layouts/LevelChoice";
import { OwnLayout } from "../../sudoku/layouts/OwnLayout";
import { SizeChoice } from "../../sudoku/layouts/SizeChoice";
import { TECHNIQUES, techniqueOptions } from "../../sudoku/techniques.texts";
import { t as sudoku } from "../../sudoku/texts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { bound, Select, Switch } from "../../ui/fields";
import { LineLink } from "../../ui/links";
import { Panel } from "../../ui/Panel";
import { t as leading } from "../lesson/texts";
import { namePictures } from "../members/namePictures";
import { taskName } from "../Tables";
import { t } from "../texts";
import type { Group } from "../useGroup";

/** A group's size is chosen once, for its tasks and its worksheets. */
const sizeFor = (group: string) => setting("practice-size", 9, group);

function TaskDialog({ group: { api, view, refresh }, onClose }: { group: Group; onClose(): void }) {
  const [lesson, setLesson] = useState(TECHNIQUES[0] as Technique);
  const [level, setLevel] = useState(1);
  const size = sizeFor(view.id);
  const [own, setOwn] = useState(false);
  const [only, setOnly] = useState<string[]>([]);
  const set = (task: Parameters<typeof api.setTask>[0]) =>
    api
      .setTask({ ...task, members: only.length ? only : null })
      .then(refresh)
      .then(onClose);
  if (own) return <OwnLayout onChosen={({ layout }) => set({ puzzle: layout })} onClose={onClose} />;
  return (
    <Dialog title={t("setTask")} onClose={onClose}>
      <details>
        <summary>{only.length ? t("forSome", { n: only.length }) : t("forEveryone")}</summary>
        {view.members.map(({ id, name }) => (
          <Switch
            key={id}
            label={name}
            value={only.includes(id)}
            onChange={(on) => setOnly(on ? [...only, id] : only.filter((other) => other !== id))}
          />
        ))}
      </details>
      <Select label={t("lesson")} value={lesson} options={techniqueOptions()} onChange={setLesson} />
      <Button kind="primary" onClick={() => set({ lesson })}>
        {t("setLesson")}
      </Button>
      <SizeChoice {...bound(size)} />
      <LevelChoice value={level} onChange={setLevel} />
      <Button
        kind="primary"
        onClick={async () => set({ puzzle: (await newPuzzle({ level, size: size.value })).layout })}
      >
        {t("setPuzzle")}
      </Button>
      <Button onClick={() => setOwn(true)}>{sudoku("ownLayout")}</Button>
      {!!view.host?.tasks.length && <Button onClick={() => set({})}>{t("noTask")}</Button>}
    </Dialog>
  );
}

export function Teaching({ group }: { group: Group }) {
  const { view, api } = group;
  const [isSetting, setSetting] = useState(false);
  const namesOf = (ids: string[]) =>
    listed(view.members.filter(({ id }) => ids.includes(id)).map(({ name }) => isolated(name)));
  const print = async (kind: "worksheets" | "reports") => {
    const pieces = face.value === "colours" ? "colours" : "digits";
    const order = { language: language.value, paper: localPaper(), ink: "colour", pieces } as const;
    download(
      `speeltafel-${kind}.pdf`,
      await api.sheets(kind, {
        ...order,
        size: sizeFor(view.id).value,
        pictures: namePictures(view),
      }),
    );
  };
  const csv = async () => download(`speeltafel-${isoDay(Date.now())}.csv`, await api.csv(language.value));
  if (!view.members.length) return null;
  return (
    <Panel title={t("learning")}>
      {!view.lesson && <LineLink to={`g/${view.id}/lesson`} icon="screen" title={leading("lead")} />}
      {view.host?.tasks.map(({ page, members, done }) => (
        <LineLink
          key={page}
          to={page}
          icon="book"
          title={taskName(page) + (members.length < view.members.length ? ` (${namesOf(members)})` : "")}
          note={`${t("doneBy", { n: done.length, of: members.length })} ${namesOf(done)}`}
        />
      ))}
      <LineLink to={`g/${view.id}/progress`} icon="chart" title={t("progress")} />
      <SizeChoice label={t("puzzleSize")} {...bound(sizeFor(view.id))} />
      <div class="row even">
        <Button icon="book" onClick={() => setSetting(true)}>
          {t("setTask")}
        </Button>
        <Button icon="print" onClick={() => print("worksheets")}>
          {t("worksheets")}
        </Button>
        <Button icon="print" onClick={() => print("reports")}>
          {t("reports")}
        </Button>
        <Button icon="download" onClick={csv}>
          {t("csv")}
        </Button>
      </div>
      {isSetting && <TaskDialog group={group} onClose={() => setSetting(false)} />}
    </Panel>
  );
}
