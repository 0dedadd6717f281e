"""A tournament as it is stored: its entrants, and each round's pairings with their points."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.core.errors import Refusal
from speeltafel.core.options import GivenOptions
from speeltafel.groups import pairing, people
from speeltafel.groups.pairing import Outcome
from speeltafel.live import tokens
from speeltafel.live.errors import NotNow, members_only
from speeltafel.live.state.seat import NAMELESS
from speeltafel.live.state.table import Table
from speeltafel.storage.schema import entrants, pairings, tournaments

ENTRANTS = range(3, 36)
MOST_ROUNDS = 20
MOST_PLAYING = 10
BREAK_SECONDS = 20
"""The seconds between two rounds, at pace 1."""
PODIUM = 3
ROUND_MINUTES = 15


class Tournament(NamedTuple):
    id: str
    group_id: str
    game: str
    options: GivenOptions
    pace: float
    table_size: int
    rounds: int
    round: int
    playing: bool
    made: int
    round_minutes: int


class StandingView(TypedDict):
    """A row of the standings. `rivals_points` breaks ties; it tells how others did, so a child in a class lacks it."""

    member: str
    name: str
    picture: str | None
    place: int
    points: float
    rivals_points: float | None
    present: bool


class TournamentView(TypedDict):
    id: str
    group: str
    game: str
    status: Literal["playing", "finished"]
    round: int
    rounds: int
    round_minutes: int
    table: str | None
    bye: bool
    tables_playing: list[str]
    standings: list[StandingView]


def create(db: sa.Connection, tournament: Tournament, members: Sequence[str]) -> None:
    people.lock(db, tournament.group_id)
    people.require_members(people.names(db, tournament.group_id), members)
    _require_count(len(set(members)))
    if sum(other.playing for other in of_group(db, tournament.group_id)) >= MOST_PLAYING:
        raise NotNow(
            "too_many_tournaments", "A group has at most {limit} tournaments at once.", limit=MOST_PLAYING
        )
    db.execute(tournaments.insert(), tournament._asdict())
    rows = [
        {"tournament_id": tournament.id, "member_id": member, "present": True, "came": False}
        for member in set(members)
    ]
    db.execute(entrants.insert(), rows)
    _pair_next_round(db, tournament, tournament.made)


def find(db: sa.Connection, tournament_id: str) -> Tournament:
    query = tournaments.select().where(tournaments.c.id == tournament_id)
    row = db.execute(query).first() if tokens.TABLE_ID.fullmatch(tournament_id) else None
    if row is None:
        raise members_only()
    return Tournament(*row)


def of_group(db: sa.Connection, group_id: str) -> list[Tournament]:
    """A group's tournaments, the newest first."""
    query = tournaments.select().where(tournaments.c.group_id == group_id).order_by(tournaments.c.made.desc())
    return [Tournament(*row) for row in db.execute(query)]


def playing(db: sa.Connection) -> list[str]:
    return list(db.scalars(sa.select(tournaments.c.id).where(tournaments.c.playing)))


def open_tables(db: sa.Connection, tournament_id: str) -> dict[str, list[str]]:
    """The tables that have no result yet, each with its members."""
    tables: dict[str, list[str]] = {}
    for member, table, points in _outcomes(db, tournament_id):
        if table and points is None:
            tables.setdefault(table, []).append(member)
    return tables


def set_present(db: sa.Connection, tournament_id: str, member: str, present: bool) -> None:
    """Put a member in or out from the next round on. Whoever leaves keeps their points."""
    tournament = _locked(db, tournament_id)
    people.require_member(db, tournament.group_id, member)
    if not tournament.playing:
        raise NotNow("tournament_over", "The tournament is over.")
    known = _entrants(db, tournament_id)
    if member in known:
        is_it = entrants.c.tournament_id == tournament_id, entrants.c.member_id == member
        db.execute(entrants.update().where(*is_it).values(present=present))
    elif present:
        _require_count(max(ENTRANTS[0], len(known) + 1))
        db.execute(
            entrants.insert().values(tournament_id=tournament_id, member_id=member, present=True, came=False)
        )


def score(db: sa.Connection, table: Table, now: int) -> None:
    """Someone who never came gets nothing, whatever their stand-in did. When time is up, a game counts as it stands."""
    match = table.require_finished()
    ranking = table.game.standing(match.state) if match.ranking or table.out_of_time else []
    came = [seat.person.member for seat in table.seats if seat.agreed and seat.person.member]
    if tournament_id := db.scalar(
        sa.select(pairings.c.tournament_id).where(pairings.c.table_id == table.id).limit(1)
    ):
        note_come(db, tournament_id, came)
    for number, seat in enumerate(table.seats):
        points = pairing.points_for(ranking, number) if seat.agreed else 0
        is_it = pairings.c.table_id == table.id, pairings.c.member_id == seat.person.member
        db.execute(pairings.update().where(*is_it).values(points=points, scored=now))
    never_seated = pairings.c.table_id == table.id, pairings.c.points.is_(None)  # deleted before it was made
    db.execute(pairings.update().where(*never_seated).values(points=0, scored=now))


def note_come(db: sa.Connection, tournament_id: str, members: Collection[str]) -> None:
    """Note that these members have shown up. Only for them does a bye earn its points."""
    is_on = sa.exists().where(tournaments.c.id == tournament_id, tournaments.c.playing)
    those = entrants.c.tournament_id == tournament_id, entrants.c.member_id.in_(members)
    db.execute(entrants.update().where(*those, is_on).values(came=True))


def not_come(db: sa.Connection, tournament_id: str) -> set[str]:
    query = sa.select(entrants.c.member_id).where(entrants.c.tournament_id == tournament_id, ~entrants.c.came)
    return set(db.scalars(query))


def give_bye(db: sa.Connection, table_id: str, now: int) -> None:
    """Give a bye to those at a table that lost its other players before it was made, or that cannot be read."""
    is_it = pairings.c.table_id == table_id, pairings.c.points.is_(None)
    db.execute(pairings.update().where(*is_it).values(table_id=None, points=pairing.BYE, scored=now))


def is_due(db: sa.Connection, tournament: Tournament, now: int) -> bool:
    """Whether the round is over, and so is the break after it."""
    own = pairings.c.tournament_id == tournament.id, pairings.c.round == tournament.round
    scored = list(db.scalars(sa.select(pairings.c.scored).where(*own)))
    if not tournament.playing or None in scored:
        return False
    pause = BREAK_SECONDS * tournament.pace if tournament.round < tournament.rounds else 0
    # A last game that lies in the future means that the clock was put back.
    return not pause or bool(abs(now - max(scored, default=0)) >= pause)


def advance(db: sa.Connection, tournament_id: str, now: int) -> None:
    """Pair the next round if it is due. Any server may ask, as the group's lock makes it happen once."""
    tournament = _locked(db, tournament_id)
    if is_due(db, tournament, now):
        _pair_next_round(db, tournament, now)


def end(db: sa.Connection, tournament_id: str) -> list[str]:
    """End a tournament now. The games that are still on no longer count, and their tables are returned."""
    _locked(db, tournament_id)
    tables = list(open_tables(db, tournament_id))
    db.execute(pairings.delete().where(pairings.c.table_id.in_(tables)))
    db.execute(tournaments.update().where(tournaments.c.id == tournament_id).values(playing=False))
    return tables


def view(
    db: sa.Connection, tournament_id: str, viewer: str | None, with_others: bool
) -> tuple[Tournament, TournamentView]:
    """A tournament's page. Without `with_others`, it lists the `viewer`, and of the first three those with points."""
    tournament = find(db, tournament_id)
    # Entrants are read last, so that a latecomer who has been paired meanwhile is among them.
    outcomes = _outcomes(db, tournament.id, tournament.round)
    names, present = people.names(db, tournament.group_id), _entrants(db, tournament.id)
    names |= dict.fromkeys(sorted(present.keys() - names.keys()), NAMELESS)
    members = [member for member in names if member in present]
    outcomes = [outcome for outcome in outcomes if outcome.member in members]
    pictures = people.pictures(db, tournament.group_id)
    standings: list[StandingView] = [
        {
            "member": member,
            "name": names[member],
            "picture": pictures.get(member),
            "place": place,
            "points": points,
            "rivals_points": rivals if with_others else None,
            "present": present[member],
        }
        for row, (member, place, points, rivals) in enumerate(pairing.standings(members, outcomes))
        if with_others or (row < PODIUM and points) or member == viewer
    ]
    own = [outcome for outcome in outcomes if outcome.member == viewer]
    return tournament, {
        "id": tournament.id,
        "group": tournament.group_id,
        "game": tournament.game,
        "status": "playing" if tournament.playing else "finished",
        "round": tournament.round,
        "rounds": tournament.rounds,
        "round_minutes": tournament.round_minutes,
        "table": own[-1].table if own and own[-1].points is None else None,
        "bye": bool(own) and own[-1].table is None,
        "tables_playing": sorted({table for _, table, points in outcomes if table and points is None}),
        "standings": standings,
    }


def _pair_next_round(db: sa.Connection, tournament: Tournament, now: int) -> None:
    present, outcomes = _entrants(db, tournament.id), _outcomes(db, tournament.id)
    own, number = tournaments.update().where(tournaments.c.id == tournament.id), tournament.round + 1
    if number > tournament.rounds or sum(present.values()) < 2:
        db.execute(own.values(playing=False))
        return
    by_lot = sorted(present, key=lambda member: tokens.digest(tournament.id + member))
    order = [standing.member for standing in pairing.standings(by_lot, outcomes) if present[standing.member]]
    tables, bye = pairing.pair(order, outcomes, tournament.table_size)
    insert = pairings.insert().values(tournament_id=tournament.id, round=number)
    for table in tables:
        table_id = tokens.new_table_id()
        db.execute(insert, [{"member_id": member, "table_id": table_id} for member in table])
    if bye:
        db.execute(insert, {"member_id": bye, "points": pairing.BYE, "scored": now})
    db.execute(own.values(round=number))


def _locked(db: sa.Connection, tournament_id: str) -> Tournament:
    people.lock(db, find(db, tournament_id).group_id)
    return find(db, tournament_id)


def _entrants(db: sa.Connection, tournament_id: str) -> dict[str, bool]:
    rows = db.execute(entrants.select().where(entrants.c.tournament_id == tournament_id))
    return {row.member_id: row.present for row in rows}


def _outcomes(db: sa.Connection, tournament_id: str, last_round: int = MOST_ROUNDS) -> list[Outcome]:
    query = sa.select(pairings.c.member_id, pairings.c.table_id, pairings.c.points)
    query = query.where(pairings.c.tournament_id == tournament_id, pairings.c.round <= last_round).order_by(
        pairings.c.round, pairings.c.member_id
    )
    absent = not_come(db, tournament_id)
    return [
        Outcome(member, table, 0 if table is None and member in absent else points)
        for member, table, points in db.execute(query)
    ]


def _require_count(count: int) -> None:
    if count not in ENTRANTS:
        raise Refusal(
            "entrant_count",
            "A tournament takes {least} to {most} members.",
            least=ENTRANTS[0],
            most=ENTRANTS[-1],
        )
