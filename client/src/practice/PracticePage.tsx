import { useEffect } from "preact/hooks";
import { Link } from "../lib/router";
import { Icon } from "../ui/Icon";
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
          <Link to="learn" class="panel line-link to-course">
            <Icon name="book" />
            <span class="grow">
              <b>{t("learn")}</b>
              <small>{t("learnHelp")}</small>
            </span>
            <Icon name="next" />
          </Link>
          <DuePractice />
        </div>
        <div class="stack">
          <Calendar />
          <YourTimes />
        </div>
      </div>
    </Page>
  );
}
