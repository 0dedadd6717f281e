import { useEffect } from "preact/hooks";
import { hidesResults } from "../table/membership";
import { LineLink } from "../ui/links";
import { Page } from "../ui/Page";
import { Calendar } from "./Calendar";
import { CarryOn } from "./CarryOn";
import { Daily } from "./Daily";
import { DuePractice } from "./DuePractice";
import { NewPuzzle } from "./NewPuzzle";
import { t } from "./texts";
import { rateTableTimes } from "./times";
import { YourTimes } from "./YourTimes";
import "./practice.css";

export function PracticePage() {
  useEffect(() => void rateTableTimes(), []);
  return (
    <Page wide title={t("title")}>
      <div class="columns">
        <div class="stack">
          <CarryOn />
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
