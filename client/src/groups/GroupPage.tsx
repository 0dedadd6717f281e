/** A group's pages, under `g/{id}`. */

import { useEffect, useRef } from "preact/hooks";
import { groupApi } from "../api/groups";
import { GAMES } from "../games";
import { useLoaded } from "../lib/hooks";
import { Link } from "../lib/router";
import { TellMe } from "../network/TellMe";
import { openTable } from "../table/create";
import { rememberedOptions } from "../table/lobby/remembered";
import {
  chosen,
  hidesResults,
  hostOf,
  type Membership,
  memberOf,
  playsInGroup,
  screenOf,
} from "../table/membership";
import { Button } from "../ui/Button";
import { LineLink } from "../ui/links";
import { Page, Pending } from "../ui/Page";
import { Panel } from "../ui/Panel";
import { choose } from "./device/keys";
import { GroupSettings } from "./GroupSettings";
import { ChildsLesson } from "./lesson/Following";
import { Leading } from "./lesson/Leading";
import { Asking } from "./members/Asking";
import { MemberPage } from "./members/MemberPage";
import { Members, Requests } from "./members/Members";
import { PrivateView } from "./PrivateView";
import { RatingRanking } from "./Ranking";
import { ScreenPage } from "./ScreenPage";
import { SetAside } from "./SetAside";
import { GoingOn, TournamentLink } from "./Tables";
import { ProgressPage } from "./teaching/ProgressPage";
import { Teaching } from "./teaching/Teaching";
import { t } from "./texts";
import { NewTournament } from "./tournaments/NewTournament";
import { TournamentPage } from "./tournaments/TournamentPage";
import { type Group, gatheredFor, isPupil, useGroupView } from "./useGroup";

/** A whole class fits one race, if that has no final by rank. */
const FOR_A_CLASS: Record<string, Record<string, unknown>> = { color: { rounds: 1, level: 1 } };

function Playing({ group }: { group: Group }) {
  const { view } = group;
  // The host's key knows no seat, so a host who is a member too sees the tables as that member.
  const own = (memberOf(view.id) && gatheredFor(view.id)) || view;
  const open = (game: string) => {
    playsInGroup.value = true;
    const suits = view.kind === "class" && group.isHost ? FOR_A_CLASS[game] : {};
    return openTable(game, { options: { ...suits, ...rememberedOptions(game).value } });
  };
  return (
    <Panel title={t("play")}>
      <GoingOn view={own} />
      <SetAside group={group} />
      <div class="row even">
        {GAMES.map(({ id, name }) => (
          <Button key={id} icon="plus" label={t("newTableOf", { game: name })} onClick={() => open(id)}>
            {name}
          </Button>
        ))}
      </div>
      <TellMe member={memberOf(view.id)} />
      {group.isHost && <NewTournament group={group} />}
      {view.tournaments
        .filter(({ playing }) => !playing)
        .slice(0, 3)
        .map((tournament) => (
          <TournamentLink key={tournament.id} group={view.id} {...tournament} />
        ))}
    </Panel>
  );
}

function Ratings({ group }: { group: Group }) {
  const { api, view } = group;
  const standings = Object.entries(
    useLoaded(`${view.tables.length} ${view.members.length}`, () => api.standings()).value ?? {},
  );
  const member = memberOf(view.id)?.member;
  if (hidesResults() && !group.isHost) return null;
  const ownGames = member && (
    <LineLink to={`g/${view.id}/member/${member}`} icon="chart" title={t("yourGames")} />
  );
  if (isPupil(group)) return <section class="panel">{ownGames}</section>;
  if (!member && !standings.length) return null;
  return (
    <Panel title={t("standings")}>
      {ownGames}
      {standings.map(([game, rated]) => (
        <RatingRanking key={game} game={game} rated={rated} own={member} />
      ))}
    </Panel>
  );
}

function Overview({ group }: { group: Group }) {
  const { view, isHost } = group;
  // On a phone a class's names would push all else out of sight, so they lead only while the group is set up.
  const isNew = useRef((view.host?.signed_in.length ?? 0) < 2).current;
  return (
    <Page wide={isHost} title={view.name}>
      {isHost && <Requests group={group} />}
      <div class="columns">
        {isHost && isNew && <Members group={group} />}
        <div class="stack">
          <Playing group={group} />
          {isHost && <Teaching group={group} />}
          <Ratings group={group} />
          <GroupSettings group={group} />
          <Link to="groups" class="button quiet">
            {t("otherGroups")}
          </Link>
        </div>
        {isHost && !isNew && <Members group={group} />}
      </div>
    </Page>
  );
}

interface Address {
  id: string;
  page?: string;
  subject?: string;
}

function Inside({ held, page, subject = "" }: Address & { held: Membership }) {
  const { value: view, error, refresh } = useGroupView(held);
  useEffect(() => {
    if (chosen.value?.group !== held.group) choose(held);
  }, []);
  if (!view) return <Pending error={error} retry={refresh} />;
  const group = { view, api: groupApi(held.group, held.token), isHost: held.role === "host", refresh };
  if (page === "screen" || held.role === "screen") return <ScreenPage group={group} />;
  if (page === "member" && (group.isHost || !hidesResults()))
    return <MemberPage group={group} member={subject} />;
  if (page === "lesson") return group.isHost ? <Leading group={group} /> : <ChildsLesson group={group} />;
  if (page === "progress") return <ProgressPage group={group} />;
  if (page === "watch") return <PrivateView group={group} table={subject} />;
  const tournament = subject || view.tournaments[0]?.id;
  if (page === "tournament" && tournament) return <TournamentPage group={group} id={tournament} />;
  return <Overview group={group} />;
}

export function GroupPage(address: Address) {
  const { id, page } = address;
  const held = hostOf(id) ?? memberOf(id) ?? screenOf(id);
  return held && page !== "ask" ? (
    <Inside key={held.token} {...address} held={held} />
  ) : (
    <Asking group={id} />
  );
}
