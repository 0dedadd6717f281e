"""Leading a lesson, and taking part in it."""

import secrets
from typing import Annotated

from pydantic import Field

from speeltafel.calls.bodies import Body
from speeltafel.calls.catalogue import call
from speeltafel.groups import lessons
from speeltafel.groups.calls.visitors import AllGroups, HostOrMember, HostsKey
from speeltafel.live.errors import no_such_table
from speeltafel.sudoku.grid import Size
from speeltafel.sudoku.techniques import TechniqueName


class NewLesson(Body):
    technique: TechniqueName
    minutes: Annotated[int, Field(ge=5, le=120)] = 30
    size: Size = Field(9, description="Of the example and the race.")


class LessonChange(Body):
    """What is left out stays as it is."""

    phase: lessons.Phase | None = None
    page: Annotated[int, Field(ge=0, le=1000)] | None = None
    paused: bool | None = None
    table: str | None = Field(None, description="The race's table.")


@call("PUT /groups/{id}/lesson", 204)
async def begin_lesson(key: HostsKey, body: NewLesson, groups: AllGroups) -> None:
    lesson: lessons.Lesson = {
        "seed": secrets.randbelow(10**9),
        "technique": body.technique,
        "size": body.size,
        "minutes": body.minutes,
        "began": groups.now,
        "phase": "example",
        "page": 0,
        "paused": False,
        "table": None,
    }
    await groups.store.transact(lessons.replace, key.group, lesson)


@call("PATCH /groups/{id}/lesson", 204)
async def change_lesson(key: HostsKey, body: LessonChange, groups: AllGroups) -> None:
    if body.table and (await groups.hall.room(body.table)).table.terms.owner != key.group:
        raise no_such_table()
    await groups.store.transact(lessons.change, key.group, body.model_dump(exclude_none=True), groups.now)


@call("DELETE /groups/{id}/lesson", 204)
async def end_lesson(key: HostsKey, groups: AllGroups) -> None:
    await groups.store.transact(lessons.replace, key.group, None)


@call("GET /groups/{id}/lesson/work")
async def lesson_work(key: HostsKey, groups: AllGroups) -> list[lessons.ChildAtWork]:
    """How each member gets on, and who is stuck."""
    return await groups.store.query(lessons.children, key.group, groups.now)


@call("PUT /groups/{id}/members/{member}/lesson-work", 204)
async def note_lesson_work(visitor: HostOrMember, member: str, body: lessons.Work, groups: AllGroups) -> None:
    await groups.store.transact(lessons.note, visitor.key.group, member, body, groups.now)
