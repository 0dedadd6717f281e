"""The groups of one server, as the keeper of their keys and tables."""

from itertools import count

import sqlalchemy as sa

from speeltafel.groups import keys, recording
from speeltafel.groups.director import Director
from speeltafel.groups.erasing import Eraser
from speeltafel.groups.push.messenger import Messenger
from speeltafel.live import tokens
from speeltafel.live.access.caller import Caller
from speeltafel.live.access.identity import Credential, Key
from speeltafel.live.actions import lobby
from speeltafel.live.rooms.clock import Clock
from speeltafel.live.rooms.hall import Hall
from speeltafel.live.rooms.room import Room
from speeltafel.live.rooms.services import Workers
from speeltafel.storage.sql_store import SqlStore

_TRUSTED_MS = 2000
"""An open connection's key is looked up this often, so another server's revocation takes that long."""


class Groups:
    """A server's groups. This makes the server's hall, as it must hear of each game that ends there."""

    def __init__(self, store: SqlStore, clock: Clock, workers: Workers) -> None:
        self.store = store
        self.hall = Hall(store, clock, workers)
        self.hall.services.on_finish = lambda table, db: recording.record(table, db, self.now)
        self.hall.services.before_private_table = lambda table: store.transact(recording.note_table, table)
        self.director = Director(self.hall, store)
        self.messenger = Messenger(self.hall, store)
        self.hall.services.on_entry = self.messenger.on_entry
        self.eraser = Eraser(self.hall, store, self.keys_revoked)
        self.hall.services.owner_of = lambda table_id: store.query(recording.group_of, table_id)
        self.hall.services.on_open = self._start
        self._clock = clock
        self._trusted: dict[str, Key] = {}
        self._trusted_since = 0

    @property
    def now(self) -> int:
        return self._clock.unix_time()

    async def key(self, token_hash: str, *, recent: bool) -> Key | None:
        if not recent:
            return await self.store.query(keys.find, token_hash)
        if self._clock.now() - self._trusted_since >= _TRUSTED_MS:
            self._trusted, self._trusted_since = {}, self._clock.now()
        trusted = self._trusted  # a revocation during the query replaces it, and so drops the answer
        key = trusted.get(token_hash) or await self.store.query(keys.find, token_hash)
        if key and key.role != "asking":
            trusted[token_hash] = key
        return key

    def keys_revoked(self) -> None:
        """Makes every open connection show its key again."""
        self._trusted = {}
        for room in self.hall.rooms.values():
            if room.table.terms.owner:
                room.nudge()

    async def create(self, maker: Credential, plan: lobby.Plan) -> tuple[Room, str]:
        key = maker.key
        assert key
        terms = plan.terms._replace(owner=key.group, hosted=key.kind == "class")
        room, token = await lobby.create(self.hall, plan._replace(terms=terms))
        series = tokens.series_id(room.table.host_token_hash)
        await self.store.transact(
            keys.grant, key.group, "table", self.now, key.member, series, token, maker.token_hash
        )
        return room, token

    async def seat_token(self, caller: Caller, token: str) -> str:
        def grant(db: sa.Connection) -> str:
            # It follows from the caller's token, so asking again adds no key. One that has ended is passed over.
            seed = f"seat {token} {caller.room.table.host_token_hash}"
            tries = (tokens.digest(seed + "+" * number)[:48] for number in count())
            fresh = next(one for one in tries if not _has_ended(db, one))
            return self._grant_seat(db, caller, fresh, keys.origin(db, tokens.digest(token)))

        return token if _has_seat_token(caller) else await self.store.transact(grant)

    async def replace_seat_token(self, caller: Caller, token: str) -> None:
        def replace(db: sa.Connection) -> None:
            # It is on another device now, so it outlasts the key of the device that it came from.
            self._grant_seat(db, caller, token, tokens.digest(token))
            if caller.token_hash and _has_seat_token(caller) and caller.token_hash != tokens.digest(token):
                keys.end_seat_token(db, caller.token_hash)

        await self.store.transact(replace)
        self.keys_revoked()

    async def _start(self) -> None:
        await self.eraser.start()
        self.director.start()
        self.messenger.start()

    def _grant_seat(self, db: sa.Connection, caller: Caller, token: str, parent_hash: str) -> str:
        table = caller.room.table
        assert table.terms.owner
        series = tokens.series_id(table.host_token_hash)
        return keys.grant(
            db, table.terms.owner, "seat", self.now, caller.who.member, series, token, parent_hash
        )


def _has_seat_token(caller: Caller) -> bool:
    return caller.who.key is not None and caller.who.key.role == "seat"


def _has_ended(db: sa.Connection, token: str) -> bool:
    key = keys.find(db, tokens.digest(token))
    return key is not None and key.role == "ended"
