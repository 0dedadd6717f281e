"""Someone at a table, with or without a token: what they see, and what they may do."""

from collections.abc import Callable
from contextlib import suppress

from speeltafel.core.errors import Refusal, quote
from speeltafel.core.game import Json
from speeltafel.core.match import Match
from speeltafel.live import presence, tokens
from speeltafel.live.errors import Forbidden, Missing, NotNow, Unidentified
from speeltafel.live.room import Room
from speeltafel.live.table import Caller, Player, Table
from speeltafel.storage.interface import StorageError

MAX_ARRANGEMENTS = 20_000
"""Entries other than moves: joining, pausing, hints and the like."""


class Visit:
    def __init__(self, room: Room, token: str | None) -> None:
        self.room = room
        self.token = None if token is None else tokens.digest(token)

    @property
    def caller(self) -> Caller:
        """Looked up each time, as seats shift and are handed over."""
        return self.room.table.identify(self.token)

    async def greet(self) -> None:
        """Note that they are here, which may wake the table or give them their seat back."""
        self.room.attendance.hear(self.caller.people, self.room.now)
        with suppress(StorageError):  # they can still look; the hall's round tries again
            await presence.act_on_presence(self.room)

    def own_seat(self) -> int:
        seat = self._identified().seat
        if seat is None:
            raise Forbidden("seat_needed", "This takes a seat's token, not the host's.")
        return seat

    def require_host(self, *, in_person: bool = False) -> None:
        if not self._identified().is_host and (in_person or not presence.seats_may_host(self.room)):
            raise Forbidden("host_only", "Only the host can do this.")

    async def arrange(self, decide: Callable[[Table], Json | None]) -> Table:
        """A change other than a move. Their number is limited, so that a table stays quick to load."""

        def within_limit(table: Table) -> Json | None:
            entry = decide(table)
            if entry and table.version - sum(map(len, table.moves)) >= MAX_ARRANGEMENTS:
                raise Refusal(
                    "change_limit", "This table has had its {limit} changes.", limit=MAX_ARRANGEMENTS
                )
            return entry

        return await self.room.change(within_limit)

    def _identified(self) -> Caller:
        if self.token is None:
            raise Unidentified("token_needed", "This takes a token, sent as Authorization: Bearer.")
        return self.caller


def require_lobby(table: Table) -> None:
    if table.match is not None:
        raise NotNow("already_started", "The game has started already.")


def require_playing(table: Table) -> Match:
    if table.match is None:
        raise NotNow("not_started", "The game has not started yet.")
    if table.match.finished:
        raise NotNow("game_over", "The game is over.")
    return table.match


def player_at(table: Table, seat: int) -> Player:
    if not 0 <= seat < len(table.players):
        raise Missing("no_such_seat", "There is no seat {seat}.", seat=quote(seat))
    return table.players[seat]
