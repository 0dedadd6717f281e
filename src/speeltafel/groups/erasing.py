"""Changing a member's name at the tables where they sit, and deleting a member or a group for good."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from speeltafel.groups import gathering, keys, people
from speeltafel.groups.service import Groups
from speeltafel.live.entries import Entry, Renamed
from speeltafel.live.errors import Missing
from speeltafel.live.table import Table
from speeltafel.storage import schema
from speeltafel.storage.schema import entries, group_tables, head_to_head, members, results, tables

NAMELESS = "—"
_RECENT_TABLES = 20
_TABLES_AT_ONCE = 50


async def rename_at_tables(groups: Groups, group_id: str, member: str, name: str) -> None:
    """At the open and the recent tables. It takes an entry, as a server may have them in memory."""
    in_memory = [room.table.id for room in groups.hall.rooms.values() if room.table.terms.owner == group_id]
    for table_id in {*in_memory, *await groups.store.query(_open_and_recent, group_id, member)}:
        with suppress(Missing):
            await (await groups.hall.room(table_id)).change(partial(_renamed, member, name))


async def delete_member(groups: Groups, group_id: str, member: str) -> None:
    """The member's own row goes last, so that a deletion which was cut short can be asked for again."""
    await groups.store.transact(keys.sign_out, group_id, member)
    groups.keys_revoked()
    await rename_at_tables(groups, group_id, member, NAMELESS)
    naming = await groups.store.query(_entries_naming, group_id, member)
    await groups.store.transact(_erase_member, group_id, member, naming)
    await groups.store.query(lambda _: _empty_wal(groups))


async def delete_group(groups: Groups, group_id: str) -> None:
    while await groups.store.transact(_erase_some_more, group_id):
        pass
    groups.keys_revoked()
    for room in list(groups.hall.rooms.values()):
        if room.table.terms.owner == group_id:
            room.mark_deleted()
    await groups.store.query(lambda _: _empty_wal(groups))


def _renamed(member: str, name: str, table: Table) -> Entry | None:
    for number, seat in enumerate(table.seats):
        if seat.person.member == member and seat.person.name != name:
            return Renamed(number, name, member)
    return None


def _open_and_recent(db: sa.Connection, group_id: str, member: str) -> list[str]:
    recent = sa.select(results.c.table_id).where(results.c.member_id == member).order_by(results.c.id.desc())
    return [*gathering.open_table_ids(db, group_id), *db.scalars(recent.limit(_RECENT_TABLES))]


def _entries_naming(db: sa.Connection, group_id: str, member: str) -> list[tuple[str, int, str]]:
    query = sa.select(entries.c.table_id, entries.c.version, entries.c.body)
    query = query.where(entries.c.table_id.in_(_tables_of(group_id)), entries.c.body.contains(member))
    return [(table_id, version, body) for table_id, version, body in db.execute(query)]


def _erase_member(
    db: sa.Connection, group_id: str, member: str, naming: Sequence[tuple[str, int, str]]
) -> None:
    """The one place where a stored entry is changed. Their seats stay in others' games, without a name."""

    def nameless(part: dict[str, object]) -> dict[str, object]:
        return {**part, "name": NAMELESS} if part.get("member") == member else part

    people.lock(db, group_id)
    _overwrite_what_is_deleted(db)
    own = entries.c
    rewrite = entries.update().where(
        own.table_id == sa.bindparam("id"), own.version == sa.bindparam("number")
    )
    if rows := [
        {"id": table_id, "number": version, "body": json.dumps(json.loads(body, object_hook=nameless))}
        for table_id, version, body in naming
    ]:
        db.execute(rewrite, rows)
    others = list(people.names(db, group_id))
    db.execute(
        head_to_head.delete().where(head_to_head.c.member_id.in_(others), head_to_head.c.rival == member)
    )
    db.execute(members.delete().where(members.c.id == member))


def _erase_some_more(db: sa.Connection, group_id: str) -> bool:
    """A few tables, so that other games hardly wait; at last the group. Whether anything is left."""
    people.lock(db, group_id)
    _overwrite_what_is_deleted(db)
    if some := list(db.scalars(_tables_of(group_id).limit(_TABLES_AT_ONCE))):
        db.execute(tables.delete().where(tables.c.id.in_(some)))
        db.execute(results.delete().where(results.c.table_id.in_(some)))
        db.execute(group_tables.delete().where(group_tables.c.table_id.in_(some)))
    else:
        db.execute(schema.groups.delete().where(schema.groups.c.id == group_id))
    return bool(some)


def _tables_of(group_id: str) -> sa.Select[str]:
    return sa.select(group_tables.c.table_id).where(group_tables.c.group_id == group_id)


def _overwrite_what_is_deleted(db: sa.Connection) -> None:
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("PRAGMA secure_delete=ON")


def _empty_wal(groups: Groups) -> None:
    if file := groups.store.database.file:
        file.checkpoint(empty_wal=True)
