"""What a member did alone. Browsers send what has changed, and fetch what the member's other devices sent."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, cast

import sqlalchemy as sa
from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from speeltafel.groups import people
from speeltafel.live.errors import NotNow
from speeltafel.storage.database import upsert
from speeltafel.storage.schema import solo_items

MOST_ITEMS = 20_000
CLOCKS_DIFFER_MS = 600_000
"""A date that is further ahead than this came from a wrong clock."""
_EARLIEST_MS = 86_400_000
"""Windows has no local time for the first day of 1970."""
_NEVER_SET_MS = 366 * 86_400_000
"""A clock that was never set counts from 1970."""
_LATEST_MS = 2**42

_SETTING_LENGTH = 2000


def _short(value: object) -> object:
    if len(json.dumps(value)) > _SETTING_LENGTH:
        raise ValueError(f"a setting has at most {_SETTING_LENGTH} characters")
    return value


_Word = Annotated[str, Field(pattern=r"^[\w./:-]{1,100}$")]
_Board = Annotated[str, Field(pattern=r"^([1-4.]{16}|[1-6.]{36}|[1-9.]{81})$")]
_Ms = Annotated[float, Field(ge=0, le=2**42)]
_Layer = Annotated[
    dict[
        Annotated[str, Field(pattern=r"^[\d.-]{1,9}$")],
        Annotated[list[Annotated[int, Field(ge=1, le=9)]], Field(max_length=9)],
    ],
    Field(max_length=729),
]


class SoloItem(TypedDict):
    """Something that a member did alone, at `at` milliseconds since 1970. Of two with one `id`, the later counts.

    An `at` in 1970 or in the future is replaced: by the time of arrival, or for a rival or a setting by the
    earliest that wins.
    """

    id: Annotated[str, Field(pattern=r"^[ -~]{1,100}$")]
    at: int


_FromCollection = TypedDict("_FromCollection", {"from": NotRequired[_Word]})


class _Solving(SoloItem, _FromCollection):
    effort: Annotated[float, Field(ge=0.01, le=2**42)]
    level: Annotated[int, Field(ge=1, le=5)]
    hints: Annotated[int, Field(ge=0, le=10_000)]
    occasion: NotRequired[_Word]
    headStart: NotRequired[bool]
    finished: NotRequired[Annotated[int, Field(ge=0, le=81)]]
    """How many cells were filled in for the solver at the end."""


class _Notes(TypedDict, total=False):
    marks: _Layer
    corners: _Layer
    colours: _Layer
    tints: _Layer
    lines: _Layer


class _Bookmark(_Notes):
    board: _Board


class SoloTime(_Solving):
    ms: Annotated[float, Field(gt=0, le=2**42)]
    size: NotRequired[Literal[4, 6, 9]]
    zone: NotRequired[Annotated[int, Field(ge=-1440, le=1440)]]
    """The minutes that the solver's clock was ahead of UTC."""


class SoloPuzzle(_Solving, _Notes):
    """An attempt on a puzzle, solved or not. `found` has the time at which each cell got its right piece."""

    ms: _Ms
    layout: _Board
    solution: _Board
    board: _Board
    hinted: NotRequired[_Board]
    found: Annotated[list[tuple[_Ms, Annotated[int, Field(ge=0, le=80)]]], Field(max_length=81)]
    bookmark: NotRequired[_Bookmark]
    name: NotRequired[Annotated[str, Field(max_length=300)]]
    technique: NotRequired[_Word]
    task: NotRequired[bool]
    """Whether it belongs to a task. A class keeps no other puzzles."""


class GonePuzzle(SoloItem):
    """An attempt that was removed, or that goes on under another id."""

    gone: Literal[True]
    task: NotRequired[bool]


class SoloSetting(SoloItem):
    value: Annotated[Any, AfterValidator(_short)]


class SoloFact(SoloItem):
    technique: _Word
    kind: Literal["drill", "clean-drill", "puzzle", "hint"]


class SoloRival(SoloItem):
    """The level of the bot that a member plays against. The `id` is a game."""

    level: Annotated[int, Field(ge=1, le=8)]


class Solo(TypedDict):
    times: list[SoloTime]
    learning: list[SoloFact]
    rivals: list[SoloRival]
    tasks: list[SoloItem]
    """The tasks that were done, each with its page as `id`."""
    puzzles: NotRequired[list[SoloPuzzle | GonePuzzle]]
    settings: NotRequired[list[SoloSetting]]
    """A class keeps none."""


class SoloNews(Solo):
    revision: int
    """Ask with this as `since` to get only what comes later."""
    count: int
    """How many items the member has in all."""


def merge(db: sa.Connection, group_id: str, member: str, offered: Solo, now: int) -> None:
    people.lock(db, group_id)
    people.require_member(db, group_id, member)
    if people.group(db, group_id).kind == "class":
        for_tasks = [puzzle for puzzle in offered.get("puzzles", []) if puzzle.get("task")]
        offered = {**offered, "puzzles": for_tasks, "settings": []}
    own, now_ms = solo_items.c, now * 1000
    # A server whose own clock was never set cannot tell which dates are ahead.
    latest = now_ms + CLOCKS_DIFFER_MS if now_ms >= _NEVER_SET_MS else _LATEST_MS
    # It follows the clock, so that it still goes up after the database was put back from a backup.
    revision = max(revision_of(db, member) + 1, now_ms)

    def dated(kind: str, item: SoloItem) -> SoloItem:
        if _NEVER_SET_MS <= item["at"] <= latest:
            return item
        is_it = own.member_id == member, own.kind == kind, own.id == item["id"]
        held = db.scalar(sa.select(own.at).where(*is_it, own.at <= latest))
        # A choice that is dated too late would outvote that of a device which has not sent its own yet.
        if kind in ("rivals", "settings"):
            return {**item, "at": (held or _NEVER_SET_MS) + 1}
        arrival = max(now_ms, _EARLIEST_MS)
        return {**item, "at": max(arrival, (held or 0) + 2) if kind == "puzzles" else held or arrival}

    for kind, items in cast(Mapping[str, list[SoloItem]], offered).items():
        in_order = sorted((dated(kind, item) for item in items), key=lambda item: item["at"])
        rows = {item["id"]: _row(member, kind, item) | {"revision": revision} for item in in_order}
        if rows:
            insert = upsert(db, solo_items)
            newer = {name: insert.excluded[name] for name in ("at", "body", "lesson", "revision")}
            is_later = sa.or_(insert.excluded.at > own.at, own.at > latest)
            merging = insert.on_conflict_do_update(
                index_elements=["member_id", "kind", "id"], set_=newer, where=is_later
            )
            db.execute(merging, list(rows.values()))
    if _count(db, member) > MOST_ITEMS:
        raise NotNow("solo_full", "A member keeps at most {limit} times and exercises.", limit=MOST_ITEMS)


def _count(db: sa.Connection, member: str) -> int:
    return db.execute(sa.select(sa.func.count()).where(solo_items.c.member_id == member)).scalar_one()


def revision_of(db: sa.Connection, member: str) -> int:
    """It goes up with each change to what a member did alone."""
    return (
        db.scalar(sa.select(sa.func.max(solo_items.c.revision)).where(solo_items.c.member_id == member)) or 0
    )


def _row(member: str, kind: str, item: SoloItem) -> dict[str, object]:
    is_drill = kind == "learning" and cast(SoloFact, item)["kind"] in ("drill", "clean-drill")
    lesson = cast(SoloFact, item)["technique"] if is_drill else None
    return {
        "member_id": member,
        "kind": kind,
        "id": item["id"],
        "at": item["at"],
        "body": item,
        "lesson": lesson,
    }


def of_members(db: sa.Connection, members: Sequence[str], since: int = 0) -> dict[str, Solo]:
    """What each member did alone after that revision, with each list from old to new."""
    found: dict[str, dict[str, list[object]]] = {
        member: {kind: [] for kind in Solo.__annotations__} for member in members
    }
    own = solo_items.c
    for member, kind, body in db.execute(
        sa.select(own.member_id, own.kind, own.body)
        .where(own.member_id.in_(members), own.revision > since)
        .order_by(own.at, own.id)
    ):
        found[member][kind].append(body)
    return cast(dict[str, Solo], found)


def news(db: sa.Connection, group_id: str, member: str, since: int) -> SoloNews:
    people.require_member(db, group_id, member)
    # The revision is read first, so a change that comes in between is at worst fetched twice.
    revision = revision_of(db, member)
    return {**of_members(db, [member], since)[member], "revision": revision, "count": _count(db, member)}


def who_did(db: sa.Connection, members: Sequence[str], task: str) -> list[str]:
    own = solo_items.c
    return list(
        db.scalars(
            sa.select(own.member_id).where(own.member_id.in_(members), own.kind == "tasks", own.id == task)
        )
    )
