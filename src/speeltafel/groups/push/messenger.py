"""Decides which messages are sent, and when."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from speeltafel.groups.push import outbox, sending
from speeltafel.groups.push.outbox import Message
from speeltafel.live.errors import Missing
from speeltafel.live.rooms.hall import Hall
from speeltafel.live.rooms.services import log
from speeltafel.live.state.table import Table
from speeltafel.storage.interface import StorageError
from speeltafel.storage.sql_store import SqlStore
from speeltafel.texts import texts_in

MORNING, NIGHT = time(8), time(21)
GRACE_SECONDS = 30
"""A phone that has just been put away still counts as looking for a while, so a turn's message waits this long."""
RETRY_SECONDS = 600
MOST_TRIES = 3
_INVITATION_SECONDS = 1800
_TICK_MS = 5000


def _members_in_turn(table: Table) -> set[str]:
    in_turn = table.match.to_move if table.match and table.status == "playing" else ()
    return {member for seat in in_turn if (member := table.seats[seat].person.member)}


def seconds_to(hour: time, now: int, zone: str) -> int:
    """Until the clocks in that zone next show this hour."""
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    day = local.date() + timedelta(days=local.time() >= hour)
    return round(datetime.combine(day, hour, local.tzinfo).timestamp()) - now


class Messenger:
    def __init__(self, hall: Hall, store: SqlStore) -> None:
        self._hall = hall
        self._store = store
        self._services = hall.services

    def start(self) -> None:
        if sending.is_installed():
            self._services.spawn_later(_TICK_MS, self._tick)

    def on_entry(self, old: Table, new: Table) -> Callable[[object], None] | None:
        """Notes the turns that an entry begins, in its transaction."""
        if not (new.terms.no_hurry and new.terms.owner):
            return None
        members, due = _members_in_turn(new) - _members_in_turn(old), new.unix_time + GRACE_SECONDS

        def note(db: object) -> None:
            assert isinstance(db, sa.Connection)
            outbox.add(db, members, new.id, "turn", due)

        return note if members else None

    async def _tick(self) -> None:
        try:
            with suppress(StorageError):  # the hall reports it
                messages = await self._store.query(outbox.due, self._services.clock.unix_time())
                await asyncio.gather(*map(self._handle, messages))
        finally:
            self.start()

    async def _handle(self, message: Message) -> None:
        now, transact = self._services.clock.unix_time(), self._store.transact
        to_morning, to_night = (seconds_to(hour, now, message.device["zone"]) for hour in (MORNING, NIGHT))
        is_night, is_turn = to_morning < to_night, message.kind == "turn"
        if message.tries >= MOST_TRIES or (is_night and not is_turn) or not await self._is_news(message):
            await transact(outbox.remove, message)
        elif is_night:
            await transact(outbox.postpone, message, now + to_morning, message.tries)
        # Of several servers, the one that moves it to its next try is the one that sends it.
        elif await transact(outbox.postpone, message, now + RETRY_SECONDS, message.tries + 1):
            valid = to_night if is_turn else min(to_night, _INVITATION_SECONDS)
            await self._send(message._replace(due=now + RETRY_SECONDS), valid)

    async def _is_news(self, message: Message) -> bool:
        try:
            room = await self._hall.room(message.table_id)
        except Missing:
            return False
        table = room.table
        seat = next((n for n, one in enumerate(table.seats) if one.person.member == message.member), None)
        if message.kind == "invitation":
            return table.status == "waiting" and seat is None
        return (
            seat is not None
            and message.member in _members_in_turn(table)
            and not room.presence.connected[seat]
        )

    async def _send(self, message: Message, seconds_valid: int) -> None:
        words = texts_in(message.device["language"]).say("push", message.kind)
        content = {"text": words, "page": f"t/{message.table_id}"}
        key = await self._store.transact(sending.private_key)
        outcome = await asyncio.to_thread(sending.send, message.device, key, content, seconds_valid)
        if outcome == "gone":
            await self._store.transact(outbox.unsubscribe, message.token_hash)
        elif outcome == "sent":
            await self._store.transact(outbox.remove, message)
        else:
            log.warning("push_failed")
