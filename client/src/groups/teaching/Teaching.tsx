/** The teacher's corner of a group's page: a task, progress, worksheets and the CSV. */

import { useState } from "preact/hooks";
import { newPuzzle } from "../../api/puzzles";
import type { Technique } from "../../api/types";
import { download, localPaper } from "../../lib/files";
import { isoDay, isolated, listed } from "../../lib/format";
import { face, language } from "../../lib/settings";
import { LevelChoice } from "../../sudoku/layouts/LevelChoice";
import { OwnLayout } from "../../sudoku/layouts/OwnLayout";
import { TECHNIQUES, techniqueOptions } from "../../sudoku/techniques.texts";
import { t as sudoku } from "../../sudoku/texts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { LineLink } from "../../ui/links";
import { Panel } from "../../ui/Panel";
import { namePictures } from "../members/namePictures";
import { taskName } from "../Tables";
import { t } from "../texts";
import type { Group } from "../useGroup";

function TaskDialog({ group: { api, view, refresh }, onClose }: { group: Group; onClose(): void }) {
  const [lesson, setLesson] = useState(TECHNIQUES[0] as Technique);
  const [level, setLevel] = useState(1);
  const [own, setOwn] = useState(false);
  const set = (task: Parameters<typeof api.setTask>[0]) => api.setTask(task).then(refresh).then(onClose);
  if (own) return <OwnLayout onChosen={({ layout }) => set({ puzzle: layout })} onClose={onClose} />;
  return (
    <Dialog title={t("setTask")} onClose={onClose}>
      <Select label={t("lesson")} value={lesson} options={techniqueOptions()} onChange={setLesson} />
      <Button kind="primary" onClick={() => set({ lesson })}>
        {t("setLesson")}
      </Button>
      <LevelChoice value={level} onChange={setLevel} />
      <Button kind="primary" onClick={async () => set({ puzzle: (await newPuzzle({ level })).layout })}>
        {t("setPuzzle")}
      </Button>
      <Button onClick={() => setOwn(true)}>{sudoku("ownLayout")}</Button>
      {view.task && <Button onClick={() => set({})}>{t("noTask")}</Button>}
    </Dialog>
  );
}

export function Teaching({ group }: { group: Group }) {
  const { view, api } = group;
  const [setting, setSetting] = useState(false);
  const done = view.members
    .filter(({ id }) => view.host?.task_done.includes(id))
    .map(({ name }) => isolated(name));
  const worksheets = async () => {
    const pieces = face.value === "colours" ? "colours" : "digits";
    const order = { language: language.value, paper: localPaper(), ink: "colour", pieces } as const;
    download(
      "speeltafel-worksheets.pdf",
      await api.sheets("worksheets", { ...order, pictures: namePictures(view) }),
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
      {setting && <TaskDialog group={group} onClose={() => setSetting(false)} />}
    </Panel>
  );
}
