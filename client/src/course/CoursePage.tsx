import type { Technique } from "../api/types";
import { classes } from "../lib/format";
import { Link } from "../lib/router";
import { DuePractice } from "../practice/DuePractice";
import { PathMap } from "../practice/path/PathMap";
import { isOnPath, suggestedStep } from "../practice/path/steps";
import { countStars, nextLesson } from "../sudoku/stars/learning";
import { Stars } from "../sudoku/stars/Stars";
import { TECHNIQUES, techniqueName } from "../sudoku/techniques.texts";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Panel } from "../ui/Panel";
import { t } from "./texts";

/** Each family by its first lesson. */
const FAMILIES = [
  ["singles", "full-house"],
  ["subsets", "locked-candidates"],
  ["fish", "x-wing"],
  ["wings", "xy-wing"],
  ["chains", "simple-colouring"],
] as const;

function Family({ index }: { index: number }) {
  const [name = "singles", first] = FAMILIES[index] ?? [];
  const place = (technique?: Technique) => (technique ? TECHNIQUES.indexOf(technique) : undefined);
  return (
    <section class="panel">
      <h2>{t(name)}</h2>
      {TECHNIQUES.slice(place(first), place(FAMILIES[index + 1]?.[1])).map((technique) => (
        <Link key={technique} to={`learn/${technique}`} class="line-link">
          <b class="grow">{techniqueName(technique)}</b>
          <Stars technique={technique} />
          <Icon name="next" />
        </Link>
      ))}
    </section>
  );
}

export function CoursePage() {
  const [stars, next] = [countStars(), nextLesson()];
  const step = isOnPath() && suggestedStep();
  const path = (
    <Panel title={t("path")}>
      <PathMap />
    </Panel>
  );
  return (
    <Page title={t("title")}>
      {step && path}
      <section class="panel stack tight">
        <p>{t("intro")}</p>
        <b>{t("starCount", { n: stars, of: 3 * TECHNIQUES.length })}</b>
        {next && (
          <Link to={`learn/${next}`} class={classes("button large", !step && "primary")}>
            {next === TECHNIQUES[0] ? t("firstUp") : t("nextUp", { name: techniqueName(next) })}
          </Link>
        )}
      </section>
      <DuePractice />
      {FAMILIES.map(([name], index) => (
        <Family key={name} index={index} />
      ))}
      {!step && path}
    </Page>
  );
}
