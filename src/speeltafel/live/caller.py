"""Someone who calls on a table, with or without a token: who they are, and what they may do."""

from contextlib import suppress
from typing import NamedTuple

from speeltafel.core.errors import Refusal
from speeltafel.live import tokens
from speeltafel.live.entries import Entry
from speeltafel.live.errors import Forbidden, NotNow, Unidentified, host_only
from speeltafel.live.presence import HOST_ID
from speeltafel.live.room import Decision, Room
from speeltafel.live.table import Table
from speeltafel.storage.interface import StorageError

MAX_OTHER_ENTRIES = 20_000
"""Entries other than moves: joining, pausing, hints and the like."""


class Identity(NamedTuple):
    """Whom a token stands for. A spectator has the defaults."""

    seat: int | None = None
    is_host: bool = False
    presence_ids: tuple[int, ...] = ()
    """Who counts as heard from: for the host's own seat, the host too."""


class Vouched(NamedTuple):
    """What a private table's keeper says of a token. With the defaults, it is one to watch with."""

    member: str | None = None
    name: str = ""
    is_host: bool = False

    @property
    def only_watches(self) -> bool:
        return not (self.member or self.is_host)


class Caller:
    def __init__(self, room: Room, token: str | None, vouched: Vouched | None = None) -> None:
        self.room = room
        self.token = token
        self.vouched = vouched
        self.member = vouched.member if vouched else None
        self.token_hash = None if token is None else tokens.digest(token)
        self._known_at, self._known = -1, Identity()

    @property
    def identity(self) -> Identity:
        """Looked up again after any entry but a move, as seats move up and are handed over."""
        table = self.room.table
        if self._known_at != table.other_entries:
            self._known_at, self._known = table.other_entries, self._look_up(table)
        return self._known

    def _look_up(self, table: Table) -> Identity:
        if self.token_hash is None:
            return Identity()
        if self.token_hash == table.host_token_hash or (self.vouched and self.vouched.is_host):
            return Identity(None, True, (HOST_ID,))
        for number, seat in enumerate(table.seats):
            person = seat.person
            if self.token_hash == person.token_hash or (self.member and self.member == person.member):
                hosts_own = (
                    person.is_host and number == table.hosts_seat and not seat.handover.first_token_hash
                )
                return Identity(number, False, (seat.id, HOST_ID) if hosts_own else (seat.id,))
            if self.token_hash == seat.handover.first_token_hash:
                raise NotNow(
                    "seat_handed_over", "Your seat was handed to another device. You can reclaim it."
                )
        if self.vouched:
            return Identity()
        raise Unidentified("unknown_token", "This token does not belong to this table.")

    async def mark_present(self) -> None:
        """Note that they are here, which may wake the table or give them their seat back."""
        self.room.attendance.hear(self.identity.presence_ids, self.room.now)
        with suppress(StorageError):  # they can still look; the hall tries again within a second
            await self.room.act_on_presence()

    def own_seat(self) -> int:
        seat = self._identified().seat
        if seat is None:
            raise Forbidden("seat_needed", "This takes a seat's token, not the host's.")
        return seat

    def require_host(self, *, in_person: bool = False) -> None:
        """Unless it must be the host `in_person`, a player will do while the host is gone."""
        identity = self._identified()
        deputises = not in_person and identity.seat is not None and self.room.presence.seats_may_host
        if not (identity.is_host or deputises):
            raise host_only()

    def require_more_than_watching(self) -> None:
        if self.vouched and self.vouched.only_watches:
            raise Forbidden("watching_only", "This key is only for watching.")

    async def change(self, decide: Decision) -> Table:
        """`Room.change` for anything but a move. Their number is limited, so that a table stays quick to load."""

        def within_limit(table: Table) -> Entry | None:
            entry = decide(table)
            if entry and table.other_entries >= MAX_OTHER_ENTRIES:
                raise Refusal(
                    "change_limit", "This table has had its {limit} changes.", limit=MAX_OTHER_ENTRIES
                )
            return entry

        return await self.room.change(within_limit)

    def _identified(self) -> Identity:
        if self.token_hash is None:
            raise Unidentified("token_needed", "This takes a token, sent as Authorization: Bearer.")
        return self.identity
