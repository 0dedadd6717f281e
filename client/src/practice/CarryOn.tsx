import { useState } from "preact/hooks";
import { duration } from "../lib/format";
import { Link } from "../lib/router";
import { MiniBoard } from "../sudoku/board/MiniBoard";
import { puzzlePath } from "../sudoku/grid";
import { hidesResults } from "../table/membership";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { type Attempt, forget, keep, unfinished } from "./attempts";
import { nameOf } from "./names";
import { t } from "./texts";
import "../sudoku/sudoku.css";

const AT_FIRST = 3;

/** With a `title`, its name goes in the line below. */
export function AttemptLink({ attempt, title }: { attempt: Attempt; title?: string }) {
  const { layout, board, ms } = attempt;
  const n = board.split(".").length - 1;
  const left = hidesResults() || title ? t("gaps", { n }) : t("toGo", { n, time: duration(ms) });
  return (
    <Link to={puzzlePath(layout)} class="line-link grow" onFollow={() => keep(attempt)}>
      <span aria-hidden="true">
        <MiniBoard name="" board={board} givens={layout} />
      </span>
      <span class="grow">
        <b>{title ?? nameOf(attempt)}</b>
        <small>{title ? `${nameOf(attempt)} · ${left}` : left}</small>
      </span>
      {title && <Icon name="next" />}
    </Link>
  );
}

function Waiting({ attempt }: { attempt: Attempt }) {
  const remove = async () => (await confirmed(t("removeSure"), t("remove"))) && forget(attempt);
  return (
    <li class="row">
      <AttemptLink attempt={attempt} />
      <Button kind="quiet" icon="trash" label={t("remove")} onClick={remove} />
    </li>
  );
}

export function CarryOn() {
  const [showsAll, setShowsAll] = useState(false);
  const waiting = unfinished();
  if (!waiting.length) return null;
  return (
    <section class="panel carry-on">
      <h2>{t("carryOn")}</h2>
      <ul class="plain">
        {(showsAll ? waiting : waiting.slice(0, AT_FIRST)).map((attempt) => (
          <Waiting key={attempt.id} attempt={attempt} />
        ))}
      </ul>
      {!showsAll && waiting.length > AT_FIRST && (
        <Button kind="quiet" onClick={() => setShowsAll(true)}>
          {t("showAll", { n: waiting.length })}
        </Button>
      )}
    </section>
  );
}
