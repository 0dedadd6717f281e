"""Runs the tournaments. Each step compares what is stored with what should be, so any server may take it, twice."""

import asyncio
from contextlib import suppress
from random import SystemRandom

from speeltafel.core.errors import Refusal
from speeltafel.core.events import AbandonEvent
from speeltafel.groups import people, tournaments
from speeltafel.groups.tournaments import Tournament
from speeltafel.live import tokens
from speeltafel.live.actions import lobby
from speeltafel.live.errors import Missing
from speeltafel.live.log import entries
from speeltafel.live.log.entries import Created, KeptSeat
from speeltafel.live.log.loading import SetAside
from speeltafel.live.rooms.hall import Hall
from speeltafel.live.rooms.room import Room
from speeltafel.live.state.policy import Terms
from speeltafel.live.state.seat import Person
from speeltafel.storage.interface import StorageError
from speeltafel.storage.sql_store import SqlStore

WAIT_MS = 120_000
"""How long a table waits for someone who has not come, has gone, or leaves their turn unplayed."""
STAND_IN_LEVEL = 2
_TICK_MS = 1000


class Director:
    def __init__(self, hall: Hall, store: SqlStore) -> None:
        self._hall = hall
        self._store = store
        self._services = hall.services
        self._laying_tables = asyncio.Lock()
        self._seen: set[str] = set()

    def start(self) -> None:
        self._services.spawn_later(_TICK_MS, self._tick)

    def saw(self, member: str | None) -> None:
        """Note that this member has a page open while a tournament of their group is on."""
        if member:
            self._seen.add(member)

    async def advance(self, tournament_id: str) -> Tournament:
        """Pairs the next round if it is due."""
        now = self._services.clock.unix_time()
        tournament = await self._store.query(tournaments.find, tournament_id)
        if self._seen and (new := self._seen & await self._store.query(tournaments.not_come, tournament_id)):
            await self._store.transact(tournaments.note_come, tournament_id, new)
        if not await self._store.query(tournaments.is_due, tournament, now):
            return tournament
        await self._store.transact(tournaments.advance, tournament_id, now)
        return await self._store.query(tournaments.find, tournament_id)

    async def rooms(self, tournament: Tournament) -> list[Room]:
        """The tables that are still to be played, which it makes if they are not there."""
        rooms = []
        async with self._laying_tables:
            for table_id, members in (
                await self._store.query(tournaments.open_tables, tournament.id)
            ).items():
                if room := await self._room(tournament, table_id, members):
                    rooms.append(room)
        return rooms

    async def end(self, tournament_id: str) -> None:
        async with self._laying_tables:
            for table_id in await self._store.transact(tournaments.end, tournament_id):
                await self._store.delete(table_id)
                if room := self._hall.rooms.get(table_id):
                    room.mark_deleted()

    async def _tick(self) -> None:
        seen = set(self._seen)
        try:
            with suppress(StorageError):  # the hall reports it
                for tournament_id in await self._store.query(tournaments.playing):
                    await self._run(tournament_id)
            self._seen -= seen
        finally:
            self.start()

    async def _run(self, tournament_id: str) -> None:
        """A tournament that was deleted meanwhile, or whose game is unknown here, holds up no other."""
        with suppress(Refusal):
            for room in await self.rooms(await self.advance(tournament_id)):
                await _stop_waiting(room)

    async def _room(self, tournament: Tournament, table_id: str, members: list[str]) -> Room | None:
        try:
            return self._hall.rooms.get(table_id) or await self._hall.room(table_id)
        except SetAside:
            await self._give_bye(table_id)
            return None
        except Missing:
            return await self._new_room(tournament, table_id, members)

    async def _give_bye(self, table_id: str) -> None:
        await self._store.transact(tournaments.give_bye, table_id, self._services.clock.unix_time())

    async def _new_room(self, tournament: Tournament, table_id: str, members: list[str]) -> Room | None:
        listed = await self._store.query(people.listed, tournament.group_id)
        known = {
            one["id"]: Person(one["name"], tokens.nobodys_hash(), member=one["id"], picture=one["picture"])
            for one in listed
        }
        seats = [
            KeptSeat(known[member], None, agreed=False)
            for member in SystemRandom().sample(members, len(members))
            if member in known
        ]
        if len(seats) < 2:
            await self._give_bye(table_id)
            return None
        terms = Terms(
            tournament.group_id, hosted=True, arranged=True, limit_ms=tournament.round_minutes * 60_000
        )
        created = Created(
            tokens.new_code(),
            tournament.game,
            tournament.options,
            tournament.pace,
            tokens.nobodys_hash(),
            tuple(seats),
            terms=terms,
        )
        return await self._hall.create(table_id, created)


async def _stop_waiting(room: Room) -> None:
    """Starts a table without those who are late, lets bots play for them, and ends it when the round's time is up."""
    table = room.table
    if table.match is None and (
        room.now - table.made_at >= WAIT_MS or all(seat.agreed for seat in table.seats)
    ):
        await lobby.deal(room)
    while _stand_in_due(room):
        await room.change(lambda _: _stand_in_due(room))
    if _end_due(room):
        await room.change(lambda _: _end_due(room))


def _end_due(room: Room) -> entries.Noted | None:
    is_due = room.table.running and room.table.limit_ms_left(room.now) == 0
    return entries.Noted(AbandonEvent(event="abandon")) if is_due else None


def _stand_in_due(room: Room) -> entries.StoodIn | None:
    table, connected, waits = room.table, room.presence.connected, room.presence.waits
    for number, seat in enumerate(table.seats if table.running else ()):
        gone = not seat.agreed or room.attendance.silence(seat.id, room.now) >= WAIT_MS
        if gone and not (connected[number] or seat.stand_in):
            return entries.StoodIn(number, STAND_IN_LEVEL, until_connected=True)
        # In a race a long think holds up nobody but the thinker.
        if not table.game.is_race and waits.get(number, 0) >= WAIT_MS:
            return entries.StoodIn(number, STAND_IN_LEVEL, until_connected=False)
    return None
