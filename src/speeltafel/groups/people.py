"""A group and its members. Functions here and beside it take the connection or transaction that they work in."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Any, NamedTuple

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.core.errors import Refusal
from speeltafel.core.names import NAME_LENGTH, alphabetical, checked_name, looks, told_apart
from speeltafel.core.pictures import checked_picture, picture_ids
from speeltafel.live import tokens
from speeltafel.live.access.identity import GroupKind
from speeltafel.live.errors import Missing, NotNow, members_only
from speeltafel.storage.schema import groups, members

MOST_GROUPS = 10_000
MOST_MEMBERS = 60
GROUP_NAME_LENGTH = 60


class Group(NamedTuple):
    id: str
    name: str
    kind: GroupKind
    made: int
    called: str | None
    task: str | None
    lesson: Any


class Member(TypedDict):
    id: str
    name: str
    picture: str


def create(db: sa.Connection, name: str, kind: GroupKind, now: int) -> str:
    if db.execute(sa.select(sa.func.count()).select_from(groups)).scalar_one() >= MOST_GROUPS:
        raise NotNow("too_many_groups", "This server has its {limit} groups.", limit=MOST_GROUPS)
    group_id = tokens.new_table_id()
    db.execute(
        groups.insert().values(id=group_id, name=checked_name(name, GROUP_NAME_LENGTH), kind=kind, made=now)
    )
    return group_id


def every_group(db: sa.Connection) -> list[Group]:
    return [Group(*row) for row in db.execute(groups.select().order_by(groups.c.made, groups.c.id))]


def group(db: sa.Connection, group_id: str) -> Group:
    row = db.execute(groups.select().where(groups.c.id == group_id)).first()
    if row is None:
        raise members_only()
    return Group(*row)


def try_lock(db: sa.Connection, group_id: str) -> bool:
    """Makes the changes to one group wait for each other, on any server. False if it is gone."""
    query = sa.select(groups.c.id).where(groups.c.id == group_id).with_for_update(key_share=True)
    return db.scalar(query) is not None


def lock(db: sa.Connection, group_id: str) -> None:
    if not try_lock(db, group_id):
        raise members_only()


def change(db: sa.Connection, group_id: str, field: str, value: object) -> None:
    db.execute(groups.update().where(groups.c.id == group_id), {field: value})


def names(db: sa.Connection, group_id: str) -> dict[str, str]:
    """The members' names by their ids, in the order of the alphabet."""
    rows = db.execute(sa.select(members.c.id, members.c.name).where(members.c.group_id == group_id))
    return {row.id: row.name for row in sorted(rows, key=lambda row: alphabetical(row.name))}


def pictures(db: sa.Connection, group_id: str) -> dict[str, str]:
    """The members' pictures by their ids."""
    rows = db.execute(sa.select(members.c.id, members.c.picture).where(members.c.group_id == group_id))
    return {row.id: row.picture for row in rows}


def tasks(db: sa.Connection, group_id: str) -> dict[str, str]:
    """By member, the page of their task: their own if they have one, or else the group's."""
    task = sa.func.coalesce(members.c.task, groups.c.task)
    query = sa.select(members.c.id, task).join(groups).where(groups.c.id == group_id, task.is_not(None))
    return dict(db.execute(query).all())


def set_task(db: sa.Connection, group_id: str, page: str | None, only_for: Sequence[str] | None) -> None:
    """A task for everyone replaces those that members had of their own."""
    lock(db, group_id)
    theirs = members.update().where(members.c.group_id == group_id)
    if only_for is None:
        change(db, group_id, "task", page)
        db.execute(theirs.values(task=None))
    else:
        require_members(names(db, group_id), only_for)
        db.execute(theirs.where(members.c.id.in_(only_for)).values(task=page))


def listed(db: sa.Connection, group_id: str) -> list[Member]:
    """The members in the order of the alphabet."""
    rows = db.execute(members.select().where(members.c.group_id == group_id))
    return [
        {"id": row.id, "name": row.name, "picture": row.picture}
        for row in sorted(rows, key=lambda row: alphabetical(row.name))
    ]


def require_member(db: sa.Connection, group_id: str, member: str) -> None:
    require_members(names(db, group_id), [member])


def require_members(known: dict[str, str], wanted: Sequence[str]) -> None:
    if not known.keys() >= set(wanted):
        raise no_such_member()


def no_such_member() -> Missing:
    return Missing("no_such_member", "This group has no such member.")


def add(db: sa.Connection, group_id: str, name: str) -> str:
    lock(db, group_id)
    known = names(db, group_id)
    if len(known) >= MOST_MEMBERS:
        raise NotNow("group_full", "A group has at most {limit} members.", limit=MOST_MEMBERS)
    member = tokens.new_table_id()
    picture = min(picture_ids(), key=list(pictures(db, group_id).values()).count)
    db.execute(
        members.insert().values(id=member, group_id=group_id, name=_unused(name, known), picture=picture)
    )
    return member


def free_name(db: sa.Connection, group_id: str, name: str) -> str:
    """The name itself or, if a member has it, the name with a number."""
    taken = set(map(looks, names(db, group_id).values()))
    numbered = (f"{name[: NAME_LENGTH - len(' (99)')]} ({number})" for number in count(2))
    return next(free for free in chain([name], numbered) if looks(free) not in taken)


def add_list(db: sa.Connection, group_id: str, given: Sequence[str]) -> list[Member]:
    """Add all of a list or none. Namesakes in it are numbered, and those who are members already are left out."""
    lock(db, group_id)
    known = set(map(looks, names(db, group_id).values()))
    wanted = told_apart(_checked_in_list(number, name) for number, name in enumerate(given, 1))
    added = {add(db, group_id, name): name for name in wanted if looks(name) not in known}
    drawn = pictures(db, group_id)
    return [{"id": member, "name": name, "picture": drawn[member]} for member, name in added.items()]


def rename(db: sa.Connection, group_id: str, member: str, name: str) -> str:
    lock(db, group_id)
    others = names(db, group_id)
    require_members(others, [member])
    del others[member]
    name = _unused(name, others)
    db.execute(members.update().where(members.c.id == member).values(name=name))
    return name


def set_picture(db: sa.Connection, group_id: str, member: str, picture: str) -> None:
    """A child finds themselves by it, so two members share a picture only when none is left."""
    checked_picture(picture)
    lock(db, group_id)
    others = pictures(db, group_id)
    require_members(others, [member])
    own, taken = others.pop(member), set(others.values())
    if picture != own and picture in taken and not taken.issuperset(picture_ids()):
        raise NotNow("picture_in_use", "Another member has that picture.")
    db.execute(members.update().where(members.c.id == member).values(picture=picture))


def _unused(name: str, known: dict[str, str]) -> str:
    name = checked_name(name)
    if looks(name) in map(looks, known.values()):
        raise NotNow("name_in_use", "The group has a member called {name} already.", name=name)
    return name


def _checked_in_list(number: int, name: str) -> str:
    try:
        return checked_name(name)
    except Refusal:
        raise Refusal(
            "bad_name_in_list", "Name {number} is empty, too long or unprintable.", number=number
        ) from None
