"""The groups of one server: who a token is, and the keeper of their tables."""

import sqlalchemy as sa

from speeltafel.groups import keys, recording
from speeltafel.groups.director import Director
from speeltafel.groups.keys import Key
from speeltafel.live import lobby, rematch, tokens
from speeltafel.live.caller import Caller, Vouched
from speeltafel.live.clock import Clock
from speeltafel.live.errors import Forbidden, host_only
from speeltafel.live.hall import Hall
from speeltafel.live.keeper import members_only
from speeltafel.live.room import Room
from speeltafel.live.services import Workers
from speeltafel.storage.sql_store import SqlStore

_TRUSTED_MS = 2000
"""An open connection's key is looked up this often, so another server's revocation takes that long."""


class Groups:
    """It makes the server's hall, as it must hear of the hall's tables."""

    def __init__(self, store: SqlStore, clock: Clock, workers: Workers) -> None:
        self.store = store
        self.hall = Hall(store, clock, workers, lambda table, db: recording.record(table, db, self.now))
        self.hall.services.before_private_table = lambda table: store.transact(recording.note_table, table)
        self.director = Director(self.hall, store)
        self.hall.services.on_open = self.director.start
        self._clock = clock
        self._trusted: dict[str, Key] = {}
        self._trusted_since = 0

    @property
    def now(self) -> int:
        return self._clock.unix_time()

    async def key(self, group_id: str, token: str | None) -> Key:
        """Of the host, a member or the television. To others, a group that exists looks like one that does not."""
        key = await self.store.query(keys.find, tokens.digest(token)) if token else None
        if key is None or key.group != group_id or key.series:
            raise members_only()
        if key.role == "asking":
            raise Forbidden("not_let_in_yet", "The host has not let you in yet.")
        return key

    def keys_revoked(self) -> None:
        """Makes every open connection show its key again."""
        self._trusted = {}
        for room in self.hall.rooms.values():
            if room.table.terms.owner:
                room.nudge()

    async def create(self, owner: str, token: str | None, plan: lobby.Plan) -> tuple[Room, str]:
        key = await self.key(owner, token)
        if key.role == "screen":
            raise host_only()
        terms = plan.terms._replace(owner=owner, hosted=key.kind == "class")
        room, host_token = await lobby.create(self.hall, plan._replace(terms=terms))
        series = tokens.series_id(room.table.host_token_hash)
        await self.store.transact(keys.grant, owner, "table", self.now, key.member, series, host_token)
        return room, host_token

    async def admit(self, room: Room, token: str | None) -> Caller:
        if token is None:
            raise members_only()
        token_hash = tokens.digest(token)
        key, table = await self._recent_key(token_hash), room.table
        if key is None and any(token_hash == seat.person.token_hash for seat in table.seats):
            return Caller(room, token)  # the host's guest
        serves_here = key and key.series in (None, tokens.series_id(table.host_token_hash))
        if not (key and serves_here and key.group == table.terms.owner) or key.role == "asking":
            raise members_only()
        caller = Caller(room, token, Vouched(key.member, key.name, key.role in ("host", "table")))
        seat = caller.identity.seat
        if (
            table.terms.arranged
            and table.status != "finished"
            and seat is not None
            and not table.seats[seat].agreed
        ):
            await rematch.agree(room, caller)
        return caller

    async def seat_token(self, caller: Caller) -> str:
        assert caller.token
        key = await self._recent_key(tokens.digest(caller.token))
        if key and key.role == "seat":
            return caller.token
        # It follows from the caller's token, so asking again adds no key.
        token = tokens.digest(f"seat {caller.token} {caller.room.table.host_token_hash}")[:48]
        await self.store.transact(self._grant_seat, caller, token)
        return token

    async def replace_seat_token(self, caller: Caller, token: str) -> None:
        def replace(db: sa.Connection) -> None:
            assert caller.token_hash
            self._grant_seat(db, caller, token)
            old = keys.find(db, caller.token_hash)
            if old and old.role == "seat" and token != caller.token:
                keys.revoke_token(db, caller.token_hash)

        await self.store.transact(replace)
        self.keys_revoked()

    def _grant_seat(self, db: sa.Connection, caller: Caller, token: str) -> None:
        table = caller.room.table
        assert table.terms.owner
        series = tokens.series_id(table.host_token_hash)
        keys.grant(db, table.terms.owner, "seat", self.now, caller.member, series, token)

    async def _recent_key(self, token_hash: str) -> Key | None:
        if self._clock.now() - self._trusted_since >= _TRUSTED_MS:
            self._trusted, self._trusted_since = {}, self._clock.now()
        trusted = self._trusted  # a revocation during the query replaces it, and so drops the answer
        key = trusted.get(token_hash) or await self.store.query(keys.find, token_hash)
        if key and key.role != "asking":
            trusted[token_hash] = key
        return key
