/** What is going on in a group: its open tables, its tournament and its task. */

import type { GroupView, OpenTable } from "../api/groups";
import { gameById } from "../games";
import { go, Link } from "../lib/router";
import { isTechnique, techniqueName } from "../sudoku/techniques.texts";
import { t as sudoku } from "../sudoku/texts";
import { recogniseTable, seatMember } from "../table/lobby/groupSeats";
import { memberOf } from "../table/membership";
import { Button } from "../ui/Button";
import { LineLink } from "../ui/links";
import { t as lesson } from "./lesson/texts";
import { gameName, someNames } from "./parts";
import { hasDone } from "./tasks";
import { t } from "./texts";

/** Goes to a table of the group, and sits the member down if there is room. */
export async function goToTable(group: string, { id, has_room, seated }: OpenTable): Promise<void> {
  const member = memberOf(group);
  await recogniseTable(id);
  if (member && has_room && !seated) await seatMember(id, member);
  go(`t/${id}`);
}

export function taskName(task: string): string {
  const [, technique] = task.split("/");
  return isTechnique(technique) ? sudoku("lessonOn", { name: techniqueName(technique) }) : t("aPuzzle");
}

function TableLine({ view, table }: { view: GroupView; table: OpenTable }) {
  const Art = gameById(table.game)?.Art;
  const sits = memberOf(view.id) && table.has_room && !table.seated;
  const action = table.your_turn ? "yourTurn" : sits ? "sitDown" : table.seated ? "carryOn" : "look";
  const teaches = view.role === "host" && view.kind === "class" && table.status === "playing";
  return (
    <div class="line-link">
      {Art && <Art />}
      <span class="grow">
        <b>{gameName(table.game)}</b>
        <small>{someNames(table.players) || t("nobodyYet")}</small>
      </span>
      {teaches ? (
        <Link to={`g/${view.id}/watch/${table.id}`} class="button">
          {t("look")}
        </Link>
      ) : (
        <Button
          kind={table.your_turn ? "accent" : sits ? "primary" : undefined}
          onClick={() => goToTable(view.id, table)}
        >
          {t(action)}
        </Button>
      )}
    </div>
  );
}

export const TournamentLink = ({
  group,
  id,
  game,
  playing,
  round,
  rounds,
}: GroupView["tournaments"][number] & { group: string }) => (
  <LineLink
    to={`g/${group}/tournament/${id}`}
    icon="crown"
    title={t("tournamentOf", { game: gameName(game) })}
    note={playing ? t("roundOf", { round, rounds }) : t("finalStandings")}
  />
);

const urgency = ({ your_turn, called, has_room, seated }: OpenTable): number =>
  [your_turn, called, has_room, seated, true].indexOf(true);

export function GoingOn({ view, most }: { view: GroupView; most?: number }) {
  const { task, member } = view;
  const tables = [...view.tables].sort((a, b) => urgency(a) - urgency(b)).slice(0, most);
  return (
    <>
      {view.lesson && (
        <LineLink
          to={`g/${view.id}/lesson`}
          icon="screen"
          title={lesson("goingOn")}
          note={techniqueName(view.lesson.technique)}
        />
      )}
      {tables.map((table) => (
        <TableLine key={table.id} view={view} table={table} />
      ))}
      {view.tournaments
        .filter(({ playing }) => playing)
        .map((tournament) => (
          <TournamentLink key={tournament.id} group={view.id} {...tournament} />
        ))}
      {task && member && (
        <LineLink
          to={task}
          icon={hasDone(task) ? "check" : "book"}
          title={taskName(task)}
          note={t(hasDone(task) ? "taskDone" : "yourTask")}
        />
      )}
    </>
  );
}
