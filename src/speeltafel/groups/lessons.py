"""A lesson that a teacher leads: an example on the board, exercises, a race, and who needs what next."""

from typing import Annotated, Literal

import sqlalchemy as sa
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel.groups import people
from speeltafel.groups.watching import STUCK_AFTER_MS
from speeltafel.live.errors import NotNow
from speeltafel.storage.schema import members
from speeltafel.sudoku.grid import Size
from speeltafel.sudoku.techniques import TechniqueName

LONGEST_SECONDS = 3 * 3600
"""A lesson that its teacher forgot to end, perhaps with all screens paused, ends after this."""
_STUCK_AFTER_SLIPS = 2

Phase = Literal["example", "exercises", "race", "summary"]
_Count = Annotated[int, Field(ge=0, le=10_000)]


class Lesson(TypedDict):
    """What every screen of the group follows. `seed` makes the example, and `page` is the one that is shown of it."""

    seed: int
    technique: TechniqueName
    size: Size
    minutes: int
    began: int
    phase: Phase
    page: int
    paused: bool
    table: str | None


class Work(TypedDict):
    """How a child gets on. `technique` and `size` are those of their present exercise."""

    technique: TechniqueName
    size: Size
    found: _Count
    found_of_lesson: _Count
    """Those of `found` that were in the lesson's own technique."""
    slips: _Count
    """Since the last exercise that they found."""


class ChildAtWork(TypedDict):
    member: str
    work: Work | None
    stuck: bool


def current(group: people.Group, now: int) -> Lesson | None:
    lesson: Lesson | None = group.lesson
    return lesson if lesson and abs(now - lesson["began"]) < LONGEST_SECONDS else None


def _require(db: sa.Connection, group_id: str, now: int) -> Lesson:
    lesson = current(people.group(db, group_id), now)
    if not lesson:
        raise NotNow("no_lesson", "There is no lesson going on.")
    return lesson


def replace(db: sa.Connection, group_id: str, lesson: Lesson | None) -> None:
    people.change(db, group_id, "lesson", lesson)
    db.execute(members.update().where(members.c.group_id == group_id).values(lesson_work=None))


def change(db: sa.Connection, group_id: str, changes: dict[str, object], now: int) -> None:
    people.lock(db, group_id)
    lesson = _require(db, group_id, now)
    people.change(db, group_id, "lesson", {**lesson, **changes})
    if lesson["paused"] and changes.get("paused") is False:
        # Nobody is stuck for the time that they listened.
        for member, noted in _noted(db, group_id).items():
            _write(db, member, noted["work"], now)


def note(db: sa.Connection, group_id: str, member: str, work: Work, now: int) -> None:
    _require(db, group_id, now)
    people.require_member(db, group_id, member)
    _write(db, member, work, now)


def work_of(db: sa.Connection, member: str) -> Work | None:
    noted: _Noted | None = db.scalar(sa.select(members.c.lesson_work).where(members.c.id == member))
    return noted and noted["work"]


def found_by_all(db: sa.Connection, group_id: str) -> int:
    return sum(noted["work"]["found"] for noted in _noted(db, group_id).values())


def children(db: sa.Connection, group_id: str, now: int) -> list[ChildAtWork]:
    lesson, noted = _require(db, group_id, now), _noted(db, group_id)

    def is_stuck(one: _Noted) -> bool:
        is_still = not lesson["paused"] and (now - one["at"]) * 1000 >= STUCK_AFTER_MS
        return lesson["phase"] == "exercises" and (is_still or one["work"]["slips"] >= _STUCK_AFTER_SLIPS)

    return [
        {"member": member, "work": one["work"], "stuck": is_stuck(one)}
        if (one := noted.get(member))
        else {"member": member, "work": None, "stuck": False}
        for member in people.names(db, group_id)
    ]


class _Noted(TypedDict):
    work: Work
    at: int


def _noted(db: sa.Connection, group_id: str) -> dict[str, _Noted]:
    rows = db.execute(sa.select(members.c.id, members.c.lesson_work).where(members.c.group_id == group_id))
    return {member: noted for member, noted in rows if noted}


def _write(db: sa.Connection, member: str, work: Work, now: int) -> None:
    db.execute(members.update().where(members.c.id == member).values(lesson_work={"work": work, "at": now}))
