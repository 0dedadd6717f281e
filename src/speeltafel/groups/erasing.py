"""Deleting a member or a group takes several transactions. The first notes it, so that any server can finish it."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from speeltafel.core.names import looks
from speeltafel.groups import keys, people
from speeltafel.live.actions import lobby
from speeltafel.live.errors import Missing
from speeltafel.live.log.entries import Entry, PictureChanged, Renamed
from speeltafel.live.rooms.hall import Hall
from speeltafel.live.rooms.room import Decision
from speeltafel.live.state.seat import NAMELESS
from speeltafel.live.state.table import Table
from speeltafel.storage import pruning, schema
from speeltafel.storage.database import upsert
from speeltafel.storage.interface import StorageError
from speeltafel.storage.log import body_as_bytes
from speeltafel.storage.schema import (
    deletions,
    entrants,
    entries,
    group_codes,
    group_keys,
    group_tables,
    head_to_head,
    members,
    results,
    tables,
    tournaments,
)
from speeltafel.storage.sql_store import SqlStore

_WHOLE_GROUP = ""
_ROUND_MS = 60_000
_RECENT_TABLES = 20
_TABLES_AT_ONCE = 50


async def rename_at_tables(hall: Hall, store: SqlStore, group_id: str, member: str, name: str) -> None:
    await _change_tables(hall, store, group_id, member, partial(_renamed, member, name))


async def redraw_at_tables(
    hall: Hall, store: SqlStore, group_id: str, member: str, picture: str | None
) -> None:
    await _change_tables(hall, store, group_id, member, partial(_redrawn, member, picture))


async def _change_tables(hall: Hall, store: SqlStore, group_id: str, member: str, decide: Decision) -> None:
    """Change a member at the open and recent tables. That takes an entry, as a server may have them in memory."""
    in_memory = [room.table.id for room in hall.rooms.values() if room.table.terms.owner == group_id]
    for table_id in {*in_memory, *await store.query(_open_and_recent, group_id, member)}:
        with suppress(Missing):
            await (await hall.room(table_id)).change(decide)


class Eraser:
    """Finishes the deletions of members and groups. Each of its steps may safely be taken twice."""

    def __init__(self, hall: Hall, store: SqlStore, on_keys_revoked: Callable[[], None]) -> None:
        self._hall = hall
        self._store = store
        self._on_keys_revoked = on_keys_revoked
        self._at_work = asyncio.Lock()

    async def start(self) -> None:
        """Finish what was being deleted when the last server stopped, before anyone can look."""
        with suppress(StorageError):
            await self._finish(at_start=True)
        self._hall.services.spawn_later(_ROUND_MS, self._make_round)

    async def delete_member(self, group_id: str, member: str) -> None:
        await self._store.transact(_note_member, group_id, member)
        self._on_keys_revoked()
        await self._finish()

    async def delete_group(self, group_id: str) -> None:
        await self._store.transact(_note_group, group_id)
        self._on_keys_revoked()
        await self._finish()

    async def _make_round(self) -> None:
        services = self._hall.services
        services.spawn_later(_ROUND_MS, self._make_round)
        services.spawn(self._forget_old_requests())
        await self._finish()

    async def _finish(self, *, at_start: bool = False) -> None:
        """Finish every noted deletion. A large file is written anew only `at_start`, when nobody waits for it."""
        async with self._at_work:
            noted = await self._store.query(lambda db: db.execute(deletions.select()).all())
            for group_id, member, erased in noted:
                if not erased:
                    await self._erase(group_id, member)
            if any(at_start or not erased for *_, erased in noted):
                scrubbed = await self._store.maintain(pruning.scrub, at_start)
                await self._store.transact(_close, [(row.group_id, row.member_id) for row in noted], scrubbed)

    async def _forget_old_requests(self) -> None:
        """Delete old requests to be let in. Each holds a name, and may never be answered."""
        age = sa.func.abs(group_keys.c.made - self._hall.services.clock.unix_time())
        is_old = group_keys.c.role == "asking", age >= keys.REQUEST_SECONDS
        of_each_group = group_keys.c.group_id.in_(sa.select(schema.groups.c.id))  # so that the index serves
        if await self._store.query(
            lambda db: db.scalar(sa.select(sa.exists().where(of_each_group, *is_old)))
        ):
            await self._store.transact(
                lambda db: db.execute(group_keys.delete().where(of_each_group, *is_old))
            )

    async def _erase(self, group_id: str, member: str) -> None:
        # A database whose uptime has run is backed up even when it is empty, so that older copies expire.
        await self._hall.services.beat()
        if member != _WHOLE_GROUP:
            await rename_at_tables(self._hall, self._store, group_id, member, NAMELESS)
            await redraw_at_tables(self._hall, self._store, group_id, member, None)
            naming = await self._store.query(_entries_naming, group_id, member)
            await self._store.transact(_erase_name, member, naming)
            return
        while await self._store.transact(_erase_some_more, group_id):
            pass
        for room in list(self._hall.rooms.values()):
            if room.table.terms.owner == group_id:
                room.mark_deleted()


def _note_member(db: sa.Connection, group_id: str, member: str) -> None:
    """Delete a member's own data at once, and note that their name must still go from the tables' logs."""
    people.lock(db, group_id)
    names = people.names(db, group_id)
    people.require_members(names, [member])
    keys.sign_out(db, group_id, member)
    asking = group_keys.select().where(group_keys.c.group_id == group_id, group_keys.c.role == "asking")
    theirs = [row.token_hash for row in db.execute(asking) if looks(row.name) == looks(names[member])]
    db.execute(group_keys.delete().where(group_keys.c.token_hash.in_(theirs)))
    db.execute(
        head_to_head.delete().where(head_to_head.c.member_id.in_(names), head_to_head.c.rival == member)
    )
    db.execute(entrants.update().where(entrants.c.member_id == member).values(present=False))
    db.execute(members.delete().where(members.c.id == member))
    _note(db, group_id, member)


def _note_group(db: sa.Connection, group_id: str) -> None:
    """Note that a group is being deleted. No key opens it after this."""
    people.lock(db, group_id)
    for kept in (group_keys, group_codes, tournaments):
        db.execute(kept.delete().where(kept.c.group_id == group_id))
    _note(db, group_id, _WHOLE_GROUP)


def _note(db: sa.Connection, group_id: str, member: str) -> None:
    row = {"group_id": group_id, "member_id": member, "erased": False}
    db.execute(upsert(db, deletions).on_conflict_do_nothing(), row)


def _close(db: sa.Connection, noted: Sequence[tuple[str, str]], scrubbed: bool) -> None:
    those = sa.tuple_(deletions.c.group_id, deletions.c.member_id).in_(noted)
    db.execute((deletions.delete() if scrubbed else deletions.update().values(erased=True)).where(those))


def _renamed(member: str, name: str, table: Table) -> Entry | None:
    """A member who is being deleted also gives up a seat at which the game has not started."""
    for number, person in enumerate(table.people):
        if person.member == member and name == NAMELESS and table.match is None and not table.terms.arranged:
            return lobby.leaving(table, number)
        if person.member == member and person.name != name:
            return Renamed(number, name, member)
    return None


def _redrawn(member: str, picture: str | None, table: Table) -> Entry | None:
    for number, person in enumerate(table.people):
        if person.member == member and person.picture != picture:
            return PictureChanged(number, picture, member)
    return None


def _open_and_recent(db: sa.Connection, group_id: str, member: str) -> list[str]:
    own = group_tables.c
    names_them = sa.exists().where(entries.c.table_id == own.table_id, entries.c.body.contains(member))
    theirs = _tables_of(group_id).where(names_them).order_by(own.made.desc())
    return [
        *db.scalars(theirs.where(~own.finished)),
        *db.scalars(theirs.where(own.finished).limit(_RECENT_TABLES)),
    ]


def _entries_naming(db: sa.Connection, group_id: str, member: str) -> list[tuple[str, int, bytes]]:
    query = sa.select(entries.c.table_id, entries.c.version, body_as_bytes(db.dialect.name))
    query = query.where(entries.c.table_id.in_(_tables_of(group_id)), entries.c.body.contains(member))
    return [(table_id, version, body) for table_id, version, body in db.execute(query)]


def _erase_name(db: sa.Connection, member: str, naming: Sequence[tuple[str, int, bytes]]) -> None:
    """The one place where a stored entry is changed. Their seats stay in others' games, without name or picture."""

    def nameless(part: dict[str, object]) -> dict[str, object]:
        return {**part, "name": NAMELESS, "picture": None} if part.get("member") == member else part

    def rewritten(body: bytes) -> str:
        try:
            return json.dumps(json.loads(body, object_hook=nameless))
        except ValueError:
            return ""  # its game is set aside already

    is_it = entries.c.table_id == sa.bindparam("id"), entries.c.version == sa.bindparam("number")
    if rows := [{"id": id_, "number": version, "body": rewritten(body)} for id_, version, body in naming]:
        db.execute(entries.update().where(*is_it), rows)


def _erase_some_more(db: sa.Connection, group_id: str) -> bool:
    """Delete a few of a group's tables, so that others hardly wait, and at last the group. True if more is left."""
    people.try_lock(db, group_id)
    if some := list(db.scalars(_tables_of(group_id).limit(_TABLES_AT_ONCE))):
        db.execute(tables.delete().where(tables.c.id.in_(some)))
        for kept in (entries, results, group_tables):  # in a damaged file, entries may have lost their table
            db.execute(kept.delete().where(kept.c.table_id.in_(some)))
    else:
        db.execute(schema.groups.delete().where(schema.groups.c.id == group_id))
    return bool(some)


def _tables_of(group_id: str) -> sa.Select[str]:
    return sa.select(group_tables.c.table_id).where(group_tables.c.group_id == group_id)
