import { useState } from "preact/hooks";
import { newPuzzle, practicePuzzle } from "../api/puzzles";
import type { Technique } from "../api/types";
import { range } from "../lib/format";
import { setting } from "../store/own";
import { LevelChoice } from "../sudoku/layouts/LevelChoice";
import { OwnLayout } from "../sudoku/layouts/OwnLayout";
import { SizeChoice } from "../sudoku/layouts/SizeChoice";
import { techniqueOptions } from "../sudoku/techniques.texts";
import { t as sudoku } from "../sudoku/texts";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { bound, Choice, Select } from "../ui/fields";
import { openPuzzleFor, openSolo } from "./attempts";
import { bring } from "./mine/collections";
import { t } from "./texts";
import { effortFor, telling, times } from "./times";

const LENGTHS = [2, 5, 10, 20];
const [LEAST_EFFORT, MOST_EFFORT] = [10, 3600];

const chooseBy = setting("practice-by", "minutes");
const minutes = setting("practice-minutes", 5);
const level = setting("practice-level", 1);
const size = setting("practice-size", 9);
const technique = setting<"practice-technique", Technique>("practice-technique", "hidden-single");

/** Small puzzles need only singles, and so have no fifth level. */
const levelsOfSize = (): number[] => range(size.value < 9 ? 4 : 5, 1);

async function openChosen(): Promise<void> {
  if (chooseBy.value === "technique") return openPuzzleFor(technique.value);
  const effort = Math.min(MOST_EFFORT, Math.max(LEAST_EFFORT, effortFor(minutes.value, times.value)));
  const { layout } = await (chooseBy.value === "level"
    ? newPuzzle({ size: size.value, level: Math.min(level.value, levelsOfSize().length) })
    : practicePuzzle(effort));
  await openSolo(layout);
}

export function NewPuzzle() {
  const [bringing, setBringing] = useState(false);
  const n = telling(times.value).length;
  return (
    <section class="panel stack">
      <h2>{t("newPuzzle")}</h2>
      <Choice
        label={t("chooseBy")}
        {...bound(chooseBy)}
        options={[
          ["minutes", t("minutes")],
          ["level", sudoku("level")],
          ["technique", sudoku("technique")],
        ]}
      />
      {chooseBy.value === "minutes" && (
        <Choice
          label={t("howLong")}
          {...bound(minutes)}
          options={LENGTHS.map((length) => [length, common("minutes", { n: length })])}
          help={n ? t("paceFrom", { n }) : t("noPaceYet")}
        />
      )}
      {chooseBy.value === "level" && (
        <>
          <SizeChoice {...bound(size)} />
          <LevelChoice
            levels={levelsOfSize()}
            {...bound(level)}
            value={Math.min(level.value, levelsOfSize().length)}
          />
        </>
      )}
      {chooseBy.value === "technique" && (
        <Select label={t("hardestStep")} {...bound(technique)} options={techniqueOptions()} />
      )}
      <Button kind="primary" class="large" icon="play" onClick={openChosen}>
        {t("playPractice")}
      </Button>
      <Button icon="upload" onClick={() => setBringing(true)}>
        {sudoku("ownLayout")}
      </Button>
      {bringing && <OwnLayout takesAll onChosen={bring} onClose={() => setBringing(false)} />}
    </section>
  );
}
