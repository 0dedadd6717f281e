"""What a finished game leaves behind in its group, written in the transaction of its last move."""

from collections.abc import Collection, Mapping
from typing import Literal

import sqlalchemy as sa

from speeltafel.core.bot import level_number
from speeltafel.core.options import helped_seats
from speeltafel.groups import people, ratings, tournaments
from speeltafel.groups.ratings import Rating
from speeltafel.live.state.result import result
from speeltafel.live.state.table import FAMILY_SIZE, Table
from speeltafel.storage import schema
from speeltafel.storage.database import upsert
from speeltafel.storage.schema import group_tables, head_to_head, results

Unrated = Literal[
    "taken_up", "program", "stand_in", "together", "small", "aids", "helped", "alone", "undecided"
]
NOT_OWN_WORK: tuple[Unrated, ...] = ("taken_up", "program", "stand_in", "together")


def note_table(db: sa.Connection, table: Table) -> None:
    assert table.terms.owner
    people.lock(db, table.terms.owner)
    row = {"table_id": table.id, "group_id": table.terms.owner, "made": table.unix_time, "finished": False}
    db.execute(upsert(db, group_tables).on_conflict_do_nothing(), row)


def group_of(db: sa.Connection, table_id: str) -> str | None:
    group_id: str | None = db.scalar(
        sa.select(group_tables.c.group_id).where(group_tables.c.table_id == table_id)
    )
    return group_id


def record(table: Table, db: object, now: int) -> None:
    group_id = table.terms.owner
    if group_id is None:
        return
    assert isinstance(db, sa.Connection)
    if not (people.try_lock(db, group_id) and _mark_finished(db, group_id, table.id)):
        return
    match, known = table.require_finished(), people.names(db, group_id)
    outcome = {number: seat for number, seat in enumerate(result(table)) if seat.took_part}
    members = {number: member for number in outcome if (member := table.seats[number].person.member) in known}
    places = {number: seat.rated_standing for number, seat in outcome.items() if seat.rated_standing}
    is_crowd, kind = len(table.seats) > FAMILY_SIZE, people.group(db, group_id).kind
    # Where it is private who was helped, the others are rated among themselves.
    left_out = helped_seats(table.options) if table.is_race and (is_crowd or kind == "class") else ()
    unrated = why_unrated(table, outcome, places, left_out)
    rated = (
        {} if unrated else _rate(db, table, members, {n: at for n, at in places.items() if n not in left_out})
    )
    # A family's members see whom they beat, which in a race of more than four is not for them to know.
    is_private = is_crowd and kind == "family"
    if places and unrated not in NOT_OWN_WORK and not is_private:
        _count_meetings(
            db,
            table,
            members,
            {number: outcome[number].standing or place for number, place in places.items()},
        )
    rows = [
        {
            "table_id": table.id,
            "seat": number,
            "group_id": group_id,
            "member_id": members.get(number),
            "bot": level_number(seat.person.bot),
            "name": None if seat.person.member else seat.person.name,
            "game": table.game.name,
            "played": table.unix_time,
            "players": len(outcome),
            "place": outcome[number].place,
            "score": match.scores[number],
            "won": number in match.winners,
            "unrated": unrated or ("helped" if number in left_out else None),
            "rating": rated[number].mu if number in rated else None,
            **table.game.performance(match.state, number)._asdict(),
        }
        for number, seat in enumerate(table.seats)
        if number in outcome
    ]
    if rows:
        db.execute(results.insert(), rows)
    if table.terms.arranged:
        tournaments.score(db, table, now)


def why_unrated(
    table: Table, took_part: Collection[int], places: Mapping[int, int], left_out: Collection[int]
) -> Unrated | None:
    options = table.options.as_json()
    reasons: dict[Unrated, object] = {
        "taken_up": table.taken_up,
        "program": any(seat.person.program for seat in table.seats),
        "stand_in": any(item.get("event") == "stand_in" for item in table.require_finished().history),
        "together": table.is_together,
        "small": table.game.is_small(table.require_finished().state),
        "aids": options.get("aids") or options.get("hints"),
        "helped": helped_seats(table.options) and not left_out,
        "alone": len(took_part) < 2,
        "undecided": not places,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _mark_finished(db: sa.Connection, group_id: str, table_id: str) -> bool:
    """Mark a table as finished. False if the group did not make it, or if it has been counted already."""
    own = group_tables.c
    is_it = own.table_id == table_id, own.group_id == group_id, ~own.finished
    return db.execute(group_tables.update().where(*is_it).values(finished=True)).rowcount == 1


def _rate(
    db: sa.Connection, table: Table, members: Mapping[int, str], places: Mapping[int, int]
) -> dict[int, Rating]:
    """Update the members' ratings with this result. A guest counts as a newcomer."""
    kept, game = schema.ratings, table.game
    members = {seat: member for seat, member in members.items() if seat in places}
    rows = db.execute(kept.select().where(kept.c.game == game.name, kept.c.member_id.in_(members.values())))
    known = {row.member_id: Rating(row.mu, row.sigma) for row in rows}
    before = [
        ratings.of_bot(level, game.level_win_share)
        if (level := level_number(seat.person.bot))
        else known.get(seat.person.member, Rating())
        for seat in (table.seats[number] for number in places)
    ]
    after = dict(zip(places, ratings.after_game(before, list(places.values())), strict=True))
    if members:
        insert = upsert(db, kept)
        newer = {"mu": insert.excluded.mu, "sigma": insert.excluded.sigma}
        db.execute(
            insert.on_conflict_do_update(index_elements=["member_id", "game"], set_=newer),
            [
                {"member_id": member, "game": game.name, **after[seat]._asdict()}
                for seat, member in members.items()
            ],
        )
    return {seat: after[seat] for seat in members}


def _count_meetings(
    db: sa.Connection, table: Table, members: Mapping[int, str], places: Mapping[int, int]
) -> None:
    bots = {
        number: str(level_number(seat.person.bot))
        for number, seat in enumerate(table.seats)
        if seat.person.bot
    }
    rows: dict[tuple[str, str], dict[str, int]] = {}
    for own, member in members.items():
        for other, rival in {**members, **bots}.items():
            if other != own:
                lead = places[other] - places[own]
                counts = rows.setdefault((member, rival), {"ahead": 0, "level": 0, "behind": 0})
                counts["ahead" if lead > 0 else "behind" if lead < 0 else "level"] += 1
    if rows:
        insert = upsert(db, head_to_head)
        added = {name: head_to_head.c[name] + insert.excluded[name] for name in ("ahead", "level", "behind")}
        db.execute(
            insert.on_conflict_do_update(index_elements=["member_id", "rival"], set_=added),
            [{"member_id": member, "rival": rival, **counts} for (member, rival), counts in rows.items()],
        )
