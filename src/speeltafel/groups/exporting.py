"""All that is kept of a member or a group: as columns for a spreadsheet, and whole as JSON."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import cast

import sqlalchemy as sa

from speeltafel.core.game import Column
from speeltafel.groups import history, people, progress, solo, tournaments
from speeltafel.storage.schema import pairings, ratings, results
from speeltafel.texts import Texts, texts_in

FORMAT = "speeltafel-group/1"

Row = Mapping[str, object]

_HEADINGS = [
    *("date", "time", "name", "game", "players", "place", "score", "winner", "rating", "not_rated"),
    *("seconds", "pace_percent", "mistakes", "hints", "table"),
]


def results_columns(db: sa.Connection, group_id: str, language: str) -> list[Column]:
    """A row for each member in each game."""
    return _columns(_game_rows(db, group_id), _HEADINGS, texts_in(language))


def progress_columns(db: sa.Connection, group_id: str, language: str) -> list[Column]:
    """A row for each member in each game, and for each puzzle solved alone, lesson finished and task done."""
    texts = texts_in(language)
    done: list[tuple[str, int, str, Row]] = []
    for member, solve in progress.times_alone(db, group_id):
        seconds = int(solve["ms"] // 1000)
        details = {
            "seconds": seconds,
            "pace_percent": None if solve.get("headStart") else _percent(seconds, solve["effort"]),
            "hints": solve["hints"],
            "subject": texts.say("csv", "level", level=solve["level"]),
        }
        done.append((member, solve["at"], "puzzle", details))
    for member, fact in progress.lessons_finished(db, group_id):
        done.append((member, fact["at"], "lesson", {"subject": _lesson(texts, "lesson", fact["technique"])}))
    for member, task in progress.tasks_done(db, group_id):
        done.append((member, task["at"], "task", {"subject": _task(texts, task["id"])}))
    names, rows = people.names(db, group_id), _game_rows(db, group_id)
    rows += [
        _row(at // 1000, names[member], kind, more) for member, at, kind, more in done if member in names
    ]
    rows.sort(key=lambda row: cast(int, row["at"]))
    return _columns(rows, [*_HEADINGS, "subject"], texts)


def everything(db: sa.Connection, group_id: str, member: str | None) -> tuple[dict[str, object], list[str]]:
    """All that is kept of one member or of all, and the ids of the tables at which they played."""
    group, names = people.group(db, group_id), people.names(db, group_id)
    chosen = list(names) if member is None else [member]
    people.require_members(names, chosen)

    def rows_of(kept: sa.Table, member: str) -> list[Row]:
        query = kept.select().where(kept.c.member_id == member).order_by(*kept.primary_key)
        return [{str(name): value for name, value in row.items()} for row in db.execute(query).mappings()]

    alone, pictures = solo.of_members(db, chosen), people.pictures(db, group_id)
    data: dict[str, object] = {
        "format": FORMAT,
        "group": {"id": group.id, "name": group.name, "kind": group.kind, "task": group.task},
        "members": [
            {
                "id": one,
                "name": names[one],
                "picture": pictures.get(one),
                "ratings": rows_of(ratings, one),
                "results": rows_of(results, one),
                "head_to_head": history.meetings(db, one, names),
                "tournament_rounds": rows_of(pairings, one),
                "solo": alone[one],
            }
            for one in chosen
        ],
        "tournaments": [one._asdict() for one in tournaments.of_group(db, group_id)],
    }
    whose = results.c.group_id == group_id if member is None else results.c.member_id == member
    return data, list(db.scalars(sa.select(results.c.table_id).where(whose).distinct()))


def _game_rows(db: sa.Connection, group_id: str) -> list[Row]:
    names = people.names(db, group_id)
    query = results.select().where(results.c.group_id == group_id).order_by(results.c.played, results.c.id)
    return [
        _row(
            row.played,
            names[row.member_id],
            row.game,
            {
                "players": row.players,
                "place": row.place,
                "score": row.score,
                "winner": row.won,
                "rating": None if row.rating is None else round(row.rating, 2),
                "not_rated": row.unrated,
                "seconds": row.seconds,
                "pace_percent": _percent(row.seconds, row.effort),
                "mistakes": row.mistakes,
                "hints": row.hints,
                "table": row.table_id,
            },
        )
        for row in db.execute(query)
        if row.member_id in names
    ]


def _row(at: int, name: str, game: str, details: Row) -> Row:
    day, clock = datetime.fromtimestamp(at).isoformat(timespec="minutes").split("T")
    return {"at": at, "date": day, "time": clock, "name": name, "game": game, **details}


def _percent(seconds: int | None, effort: float | None) -> int | None:
    return round(100 * seconds / effort) if seconds is not None and effort else None


def _lesson(texts: Texts, key: str, technique: str) -> str:
    return texts.say("csv", key, technique=technique, name=texts["techniques"].get(technique, technique))


def _task(texts: Texts, page: str) -> str:
    kind, _, subject = page.partition("/")
    if kind == "learn":
        return _lesson(texts, "lesson_task", subject)
    return texts.say("csv", "puzzle_task", layout=subject) if kind == "puzzle" else page


def _columns(rows: Sequence[Row], headings: Sequence[str], texts: Texts) -> list[Column]:
    def cell(row: Row, name: str) -> str | float | None:
        value = cast(str | float | None, row.get(name))
        return texts["values"].get(str(value), value) if name in ("game", "not_rated") else value

    return [Column(name, [cell(row, name) for row in rows]) for name in headings]
