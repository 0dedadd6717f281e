/** A group on the television: its tournament, or else its ratings. */

import { Television } from "../table/television/Television";
import { LineLink } from "../ui/links";
import { Page } from "../ui/Page";
import { Panel } from "../ui/Panel";
import { BackLink } from "./BackLink";
import { LessonOnTheBoard } from "./lesson/Following";
import { gameName, someNames } from "./parts";
import { usePolled } from "./polling";
import { RatingRanking, TournamentRanking } from "./Ranking";
import { t } from "./texts";
import { stageOf, whatNext } from "./tournaments/TournamentPage";
import type { Group } from "./useGroup";

const TABLES_SHOWN = 3;
const ROWS_SHOWN = 5;

function TournamentStandings({ group, id }: { group: Group; id: string }) {
  const tournament = usePolled(id, () => group.api.tournament(id, { spectator: true })).value;
  if (!tournament) return null;
  return (
    <Panel title={`${gameName(tournament.game)} · ${stageOf(tournament)}`}>
      <TournamentRanking tournament={tournament} most={ROWS_SHOWN} />
      <p>{whatNext(tournament)}</p>
    </Panel>
  );
}

function Ratings({ group }: { group: Group }) {
  const standings = Object.entries(
    usePolled(group.view.id, () => group.api.standings({ spectator: true })).value ?? {},
  );
  if (!standings.length)
    return <p class="panel centred">{t(group.view.kind === "class" ? "screenWaits" : "nothingYet")}</p>;
  return (
    <div class="columns">
      {standings.map(([game, rated]) => (
        <div key={game} class="panel">
          <RatingRanking game={game} rated={rated} most={ROWS_SHOWN} />
        </div>
      ))}
    </div>
  );
}

export function ScreenPage({ group }: { group: Group }) {
  const { view } = group;
  if (view.lesson) return <LessonOnTheBoard lesson={view.lesson} />;
  const latest = view.tournaments.find(({ playing }) => playing) ?? view.tournaments[0];
  // A tournament stays up with its final standings for the rest of its day.
  const shown = latest?.playing || latest?.of_today ? latest.id : undefined;
  const tables = latest?.playing ? [] : view.tables.slice(0, TABLES_SHOWN);
  return (
    <Television>
      <Page title={view.name} tools={view.role === "screen" ? undefined : <BackLink group={group} />}>
        <div class="stack group-screen">
          {shown ? <TournamentStandings group={group} id={shown} /> : <Ratings group={group} />}
          <div class="columns">
            {tables.map(({ id, game, players }) => (
              <LineLink
                key={id}
                to={`t/${id}/screen`}
                icon="screen"
                title={gameName(game)}
                note={someNames(players)}
              />
            ))}
          </div>
        </div>
      </Page>
    </Television>
  );
}
