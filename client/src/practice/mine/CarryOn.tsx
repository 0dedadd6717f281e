import { useState } from "preact/hooks";
import { day, duration } from "../../lib/format";
import { Link } from "../../lib/router";
import { own } from "../../store/own";
import { MiniBoard } from "../../sudoku/board/MiniBoard";
import { countGaps, puzzlePath } from "../../sudoku/grid";
import { hidesResults } from "../../table/membership";
import { Button } from "../../ui/Button";
import { confirmed, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LineLink } from "../../ui/links";
import { RenameForm } from "../../ui/names";
import { type Attempt, forget, keep, unfinished } from "../attempts";
import { nameOf } from "../names";
import { t } from "../texts";
import { solvedIn } from "./collections";

const AT_FIRST = 3;

/** With a `title`, its name goes in the line below. */
export function AttemptLink({ attempt, title }: { attempt: Attempt; title?: string }) {
  const { layout, board, ms } = attempt;
  const n = countGaps(board);
  const left = hidesResults() || title ? t("gaps", { n }) : t("toGo", { n, time: duration(ms) });
  return (
    <Link to={puzzlePath(layout)} class="line-link grow" onFollow={() => keep(attempt)}>
      <span aria-hidden="true">
        <MiniBoard name="" board={board} givens={layout} />
      </span>
      <span class="grow">
        <b>{title ?? nameOf(attempt)}</b>
        <small>{title ? `${nameOf(attempt)} · ${left}` : `${left} · ${day(attempt.at)}`}</small>
      </span>
      {title && <Icon name="next" />}
    </Link>
  );
}

function Waiting({ attempt }: { attempt: Attempt }) {
  const [editing, setEditing] = useState(false);
  const remove = async () => (await confirmed(t("removeSure"), t("remove"))) && forget(attempt);
  const rename = async (name: string) => {
    keep({ ...attempt, name: name || undefined });
    setEditing(false);
  };
  return (
    <li class="row">
      <AttemptLink attempt={attempt} />
      <Button kind="quiet" icon="pencil" label={t("renameOrRemove")} onClick={() => setEditing(true)} />
      {editing && (
        <Dialog title={nameOf(attempt)} onClose={() => setEditing(false)}>
          <RenameForm name={nameOf(attempt)} maxLength={40} onRename={rename} />
          <Button kind="danger" icon="trash" onClick={remove}>
            {t("remove")}
          </Button>
        </Dialog>
      )}
    </li>
  );
}

export function CarryOn() {
  const [showsAll, setShowsAll] = useState(false);
  const waiting = unfinished();
  const collections = own("collections").items.value;
  if (!waiting.length && !collections.length) return null;
  return (
    <section class="panel carry-on">
      <h2>{t("myPuzzles")}</h2>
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
      {collections.map((one) => (
        <LineLink
          key={one.id}
          to={`collection/${one.id}`}
          icon="copy"
          title={one.name}
          note={t("solvedOf", { n: solvedIn(one).size, of: one.layouts.length })}
        />
      ))}
    </section>
  );
}
