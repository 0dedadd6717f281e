"""What a member did alone. Browsers send what they hold, and get back what all of the member's devices held."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, cast

import sqlalchemy as sa
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel.groups import people
from speeltafel.live.errors import NotNow
from speeltafel.storage.database import upsert
from speeltafel.storage.schema import solo_items

MOST_ITEMS = 20_000

_Word = Annotated[str, Field(pattern=r"^[\w./:-]{1,100}$")]


class SoloItem(TypedDict):
    """Of two with one `id`, the later counts. `at` is in milliseconds since 1970."""

    id: Annotated[str, Field(pattern=r"^[ -~]{1,100}$")]
    at: Annotated[int, Field(ge=86_400_000, le=2**42)]


class SoloTime(SoloItem):
    ms: Annotated[float, Field(gt=0, le=2**42)]
    effort: Annotated[float, Field(ge=0.01, le=2**42)]
    level: Annotated[int, Field(ge=1, le=5)]
    hints: Annotated[int, Field(ge=0, le=10_000)]
    occasion: NotRequired[_Word]
    headStart: NotRequired[bool]


class SoloFact(SoloItem):
    technique: _Word
    kind: Literal["drill", "clean-drill", "puzzle", "hint"]


class SoloRival(SoloItem):
    """Its `id` is a game."""

    level: Annotated[int, Field(ge=1, le=8)]


class Solo(TypedDict):
    times: list[SoloTime]
    learning: list[SoloFact]
    rivals: list[SoloRival]
    tasks: list[SoloItem]
    """Those that were done, each with its page as `id`."""


def merge(db: sa.Connection, group_id: str, member: str, offered: Solo) -> None:
    people.lock(db, group_id)
    people.require_member(db, group_id, member)
    rows = {
        (kind, item["id"]): {
            "member_id": member,
            "kind": kind,
            "id": item["id"],
            "at": item["at"],
            "body": item,
        }
        for kind, items in cast(Mapping[str, list[SoloItem]], offered).items()
        for item in sorted(items, key=lambda item: item["at"])
    }
    if rows:
        insert = upsert(db, solo_items)
        newer = {"at": insert.excluded.at, "body": insert.excluded.body}
        is_later = insert.excluded.at > solo_items.c.at
        merging = insert.on_conflict_do_update(
            index_elements=["member_id", "kind", "id"], set_=newer, where=is_later
        )
        db.execute(merging, list(rows.values()))
    if (
        db.execute(sa.select(sa.func.count()).where(solo_items.c.member_id == member)).scalar_one()
        > MOST_ITEMS
    ):
        raise NotNow("solo_full", "A member keeps at most {limit} times and exercises.", limit=MOST_ITEMS)


def of_members(db: sa.Connection, members: Sequence[str]) -> dict[str, Solo]:
    """Each list from old to new."""
    found: dict[str, dict[str, list[object]]] = {
        member: {kind: [] for kind in Solo.__annotations__} for member in members
    }
    own = solo_items.c
    for member, kind, body in db.execute(
        sa.select(own.member_id, own.kind, own.body)
        .where(own.member_id.in_(members))
        .order_by(own.at, own.id)
    ):
        found[member][kind].append(body)
    return cast(dict[str, Solo], found)


def of_member(db: sa.Connection, group_id: str, member: str) -> Solo:
    people.require_member(db, group_id, member)
    return of_members(db, [member])[member]


def who_did(db: sa.Connection, members: Sequence[str], task: str) -> list[str]:
    own = solo_items.c
    return list(
        db.scalars(
            sa.select(own.member_id).where(own.member_id.in_(members), own.kind == "tasks", own.id == task)
        )
    )
