import { Link } from "../lib/router";
import { dueForPractice } from "../sudoku/learning";
import { techniqueName } from "../sudoku/techniques.texts";
import { t } from "./texts";

/** What someone needed hints for, as links to its drills. */
export function DuePractice() {
  const due = dueForPractice();
  if (!due.length) return null;
  return (
    <section class="panel stack tight">
      <h2>{t("due")}</h2>
      <p class="help">{t("dueHelp")}</p>
      <div class="row even">
        {due.map((technique) => (
          <Link key={technique} to={`learn/${technique}/drill`} class="button">
            {techniqueName(technique)}
          </Link>
        ))}
      </div>
    </section>
  );
}
