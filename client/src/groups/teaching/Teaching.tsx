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
import { bound, Select } from "../../ui/fields";
import { LineLink } from "../../ui/links";
import { Panel } from "../../ui/Panel";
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
  const set = (task: Parameters<typeof api.setTask>[0]) => api.setTask(task).then(refresh).then(onClose);
  if (own) return <OwnLayout onChosen={({ layout }) => set({ puzzle: layout })} onClose={onClose} />;
  return (
    <Dialog title={t("setTask")} onClose={onClose}>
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
      {view.task && <Button onClick={() => set({})}>{t("noTask")}</Button>}
    </Dialog>
  );
}

export function Teaching({ group }: { group: Group }) {
  const { view, api } = group;
  const [isSetting, setSetting] = useState(false);
  const done = view.members
    .filter(({ id }) => view.host?.task_done.includes(id))
    .map(({ name }) => isolated(name));
  const worksheets = async () => {
    const pieces = face.value === "colours" ? "colours" : "digits";
    const order = { language: language.value, paper: localPaper(), ink: "colour", pieces } as const;
    download(
      "speeltafel-worksheets.pdf",
      await api.sheets("worksheets", {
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
      {view.task && (
        <LineLink
          to={view.task}
          icon="book"
          title={taskName(view.task)}
          note={`${t("doneBy", { n: done.length, of: view.members.length })} ${listed(done)}`}
        />
      )}
      <LineLink to={`g/${view.id}/progress`} icon="chart" title={t("progress")} />
      <SizeChoice label={t("puzzleSize")} {...bound(sizeFor(view.id))} />
      <div class="row even">
        <Button icon="book" onClick={() => setSetting(true)}>
          {t("setTask")}
        </Button>
        <Button icon="print" onClick={worksheets}>
          {t("worksheets")}
        </Button>
        <Button icon="download" onClick={csv}>
          {t("csv")}
        </Button>
      </div>
      {isSetting && <TaskDialog group={group} onClose={() => setSetting(false)} />}
    </Panel>
  );
}
