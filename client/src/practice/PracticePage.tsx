import { useEffect } from "preact/hooks";
import { hidesResults } from "../table/membership";
import { LineLink } from "../ui/links";
import { Page } from "../ui/Page";
import { Calendar } from "./Calendar";
import { Daily } from "./Daily";
import { DuePractice } from "./DuePractice";
import { CarryOn } from "./mine/CarryOn";
import { NewPuzzle } from "./NewPuzzle";
import { StepLink } from "./path/PathMap";
import { isOnPath, suggestedStep } from "./path/steps";
import { t } from "./texts";
import { rateTableTimes } from "./times";
import { YourTimes } from "./YourTimes";

export function PracticePage() {
  useEffect(() => void rateTableTimes(), []);
  const step = isOnPath() && suggestedStep();
  return (
    <Page wide title={t("title")}>
      <div class="columns">
        <div class="stack">
          <CarryOn />
          {step && <StepLink step={step} class="panel" />}
          <Daily />
          <NewPuzzle />
          <LineLink to="learn" class="panel to-course" icon="book" title={t("learn")} note={t("learnHelp")} />
          <DuePractice />
        </div>
        <div class="stack">
          <Calendar />
          {!hidesResults() && <YourTimes />}
        </div>
      </div>
    </Page>
  );
}
