"""A member's own page, and the group's standings."""

from collections import defaultdict

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.groups import people
from speeltafel.groups.recording import Unrated
from speeltafel.live.access.identity import Key
from speeltafel.live.state.table import FAMILY_SIZE
from speeltafel.storage.schema import head_to_head, ratings, results, tables

GAMES_A_PAGE = 30
CHART_POINTS = 200


class Records(TypedDict):
    """The bests leave out games that are not a person's own work. `chart` has [Unix time, rating] of late."""

    games: int
    wins: int
    best_score: int | None
    best_seconds: int | None
    chart: list[list[float]]


class Meetings(TypedDict):
    """How often the member ended ahead of a rival, level, or behind. A bot has its level and no name."""

    name: str | None
    bot: int | None
    ahead: int
    level: int
    behind: int


class PlayedGame(TypedDict):
    """A game in a member's history. `table` is null once that is deleted, and so is a deleted member among `others`."""

    number: int
    table: str | None
    game: str
    played: int
    players: int
    place: int | None
    score: int
    won: bool
    seconds: int | None
    rating: float | None
    unrated: Unrated | None
    others: list[str | None]


class MemberView(TypedDict):
    id: str
    name: str
    games: int
    wins: int
    ratings: dict[str, float]
    records: dict[str, Records]
    head_to_head: list[Meetings]
    history: list[PlayedGame]


class Rated(TypedDict):
    """A member's rating in one game. A child in a class gets only their own, with no `place`."""

    member: str
    name: str
    picture: str | None
    place: int | None
    rating: float


def member_view(
    db: sa.Connection, key: Key, member: str, before: int | None, with_others: bool
) -> MemberView:
    names = people.names(db, key.group)
    people.require_members(names, [member])
    records, rated = (
        _records(db, member),
        db.execute(ratings.select().where(ratings.c.member_id == member)).all(),
    )
    return {
        "id": member,
        "name": names[member],
        "games": sum(record["games"] for record in records.values()),
        "wins": sum(record["wins"] for record in records.values()),
        "ratings": {row.game: round(row.mu, 2) for row in rated},
        "records": records,
        "head_to_head": meetings(db, member, names if with_others else {}),
        "history": _history(db, member, names if with_others else None, before),
    }


def standings(db: sa.Connection, key: Key, with_others: bool) -> dict[str, list[Rated]]:
    """For each game that has been played, the members from the highest rating down."""
    names, pictures = people.names(db, key.group), people.pictures(db, key.group)
    shown = [member for member in names if with_others or member == key.member]
    by_game: dict[str, list[Rated]] = defaultdict(list)
    rows = db.execute(ratings.select().where(ratings.c.member_id.in_(shown)))
    for row in sorted(rows, key=lambda row: (-round(row.mu, 2), shown.index(row.member_id))):
        rating = round(row.mu, 2)
        place = 1 + sum(other["rating"] > rating for other in by_game[row.game]) if with_others else None
        by_game[row.game].append(
            {
                "member": row.member_id,
                "name": names[row.member_id],
                "picture": pictures.get(row.member_id),
                "place": place,
                "rating": rating,
            }
        )
    return dict(sorted(by_game.items()))


def meetings(db: sa.Connection, member: str, names: dict[str, str]) -> list[Meetings]:
    """How a member did against bots and against the members in `names`, the most frequent rival first."""
    found: list[Meetings] = [
        {
            "name": names.get(rival),
            "bot": int(rival) if len(rival) == 1 else None,
            "ahead": ahead,
            "level": level,
            "behind": behind,
        }
        for _, rival, ahead, level, behind in db.execute(
            head_to_head.select().where(head_to_head.c.member_id == member)
        )
        if rival in names or len(rival) == 1
    ]
    return sorted(found, key=lambda met: -(met["ahead"] + met["level"] + met["behind"]))


def _records(db: sa.Connection, member: str) -> dict[str, Records]:
    own = results.c
    counts = sa.or_(
        own.unrated.is_(None), sa.and_(own.unrated == "alone", sa.func.coalesce(own.hints, 0) == 0)
    )
    totals = sa.select(
        own.game,
        sa.func.count(),
        sa.func.count().filter(own.won),
        sa.func.max(own.score).filter(counts),
        sa.func.min(own.seconds).filter(counts),
    )
    latest = sa.select(own.played, own.rating).where(own.member_id == member, own.rating.is_not(None))
    latest = latest.order_by(own.id.desc()).limit(CHART_POINTS)
    return {
        game: {
            "games": games,
            "wins": wins,
            "best_score": score,
            "best_seconds": seconds,
            "chart": [[at, round(mu, 2)] for at, mu in db.execute(latest.where(own.game == game))][::-1],
        }
        for game, games, wins, score, seconds in db.execute(
            totals.where(own.member_id == member).group_by(own.game)
        ).all()
    }


def _history(
    db: sa.Connection, member: str, names: dict[str, str] | None, before: int | None
) -> list[PlayedGame]:
    """A page of a member's games. Without `names`, it says nothing of the other players."""
    own = results.c
    numbers = sa.select(own.id).where(
        own.member_id == member, sa.true() if before is None else own.id < before
    )
    query = sa.select(results, tables.c.id.label("kept")).outerjoin(tables, tables.c.id == own.table_id)
    page = numbers.order_by(own.id.desc()).limit(GAMES_A_PAGE).correlate(None)
    rows = db.execute(query.where(own.id.in_(page)).order_by(own.id.desc())).all()
    others = defaultdict(list)
    if names is not None:
        # In a crowd the order of the names would tell who came last.
        place = sa.case((own.players <= FAMILY_SIZE, own.place))
        seats = sa.select(own.table_id, own.member_id, own.name).order_by(place, own.seat)
        for table_id, other, name in db.execute(
            seats.where(own.table_id.in_([row.table_id for row in rows]))
        ):
            if other != member:
                others[table_id].append(names.get(other, name))
    return [
        {
            "number": row.id,
            "table": row.kept,
            "game": row.game,
            "played": row.played,
            "players": row.players,
            "place": row.place,
            "score": row.score,
            "won": row.won,
            "seconds": row.seconds,
            "rating": None if row.rating is None else round(row.rating, 2),
            "unrated": row.unrated,
            "others": others[row.table_id],
        }
        for row in rows
    ]
