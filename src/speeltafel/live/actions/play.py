"""A game in progress: a seat's moves and hints, and the host's hand on the clock."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from speeltafel.core.errors import IllegalMove, Refusal
from speeltafel.core.events import AbandonEvent, HintEvent
from speeltafel.core.game import no_hints
from speeltafel.core.state import TIMEOUT
from speeltafel.live.access.caller import Caller
from speeltafel.live.access.rights import Right
from speeltafel.live.actions import absence
from speeltafel.live.errors import NotNow
from speeltafel.live.log import entries
from speeltafel.live.log.entries import Entry
from speeltafel.live.rooms.reactions import Reaction
from speeltafel.live.state.table import Table
from speeltafel.storage.interface import StorageError

MAX_MOVES = 10_000
"""Each seat may make this many moves."""


async def move(caller: Caller, text: str, prompt: int | None, period: int | None = None) -> bool:
    """`prompt` and `period` are those of the view on which the move was chosen.

    Gives False if a partner was first with the same move, so that it does not count towards the seat's prompt.
    """
    counts = True

    def decide(table: Table) -> Entry | None:
        nonlocal counts
        seat = caller.own_seat()
        made = table.seats[seat].moves
        if text == TIMEOUT:
            raise IllegalMove("timeout_is_the_clocks", "Only the clock can play timeout.")
        if prompt is not None and prompt < len(made) and made[prompt] == text:
            return None  # sent again, and played already
        if table.match and table.match.state.was_done_for(seat, text):
            counts = False
            return None
        if period not in (None, table.period):
            raise NotNow("old_period", "That turn or round was over, so the move was not played.")
        if prompt not in (None, len(made)):
            raise _moved_on()
        if table.status != "finished":  # after the end, the rules refuse it
            _require_running(table)
        if len(made) >= MAX_MOVES and text not in table.game.closing_moves:
            raise Refusal(
                "move_limit", "You have made {limit} moves; you can only give up now.", limit=MAX_MOVES
            )
        return entries.Moved(seat, text)

    await caller.room.change(decide)
    with suppress(StorageError):  # the move stands, so its answer must not be a refusal
        await absence.dismiss_stand_in(caller)
    return counts


async def take_hint(caller: Caller, whole: bool, notes: Sequence[str] | None) -> Mapping[str, object]:
    """Each stage of a hint counts. A `whole` hint counts once for a position, however often it is asked."""

    def decide(table: Table) -> Entry | None:
        event = HintEvent(event="hint", seat=caller.own_seat())
        _require_running(table)
        if whole and table.game.has_taken_hint(_own_view(caller)):
            return None
        if table.timing.countdown(caller.room.now):
            raise no_hints()
        trial = table.require_playing().copy()
        try:
            trial.apply(event)
        except Refusal:
            raise no_hints() from None
        return entries.Noted(event)

    await caller.change(decide)
    return await hint_taken(caller, whole, notes)


async def hint_taken(
    caller: Caller, whole: bool = False, notes: Sequence[str] | None = None
) -> Mapping[str, object]:
    game, view = caller.room.table.game, _own_view(caller)
    if not game.has_taken_hint(view):
        raise no_hints()
    return await caller.room.services.workers.work(partial(game.hint, view, caller.own_seat(), whole, notes))


def _own_view(caller: Caller) -> object:
    seat, table = caller.own_seat(), caller.room.table
    return table.game.view(table.require_playing().state, seat, False)


async def time_out(caller: Caller, seat: int, version: int | None) -> None:
    """The host stops waiting for a seat. (The turn clock's own timeouts are in `live.rooms.autoplay`.)"""

    def decide(table: Table) -> Entry:
        caller.require(Right.USE_HOSTS_BUTTONS)
        table.require_playing()
        table.seat_at(seat)
        if not table.game.host_can_time_out:
            raise Refusal("no_host_timeout", "In this game the host cannot time a player out.")
        if version is not None and version < table.timing.timer_version:
            raise _moved_on()
        return entries.Moved(seat, TIMEOUT)

    await caller.room.change(decide)


async def abandon(caller: Caller) -> None:
    def decide(table: Table) -> Entry:
        caller.require(Right.USE_HOSTS_BUTTONS)
        table.require_playing()
        return entries.Noted(AbandonEvent(event="abandon"))

    await caller.room.change(decide)


async def pause(caller: Caller) -> None:
    def decide(table: Table) -> Entry | None:
        caller.require(Right.USE_HOSTS_BUTTONS)
        table.require_playing()
        return None if table.paused == "host" else entries.Paused("host")

    await caller.change(decide)


async def resume(caller: Caller) -> None:
    def decide(table: Table) -> Entry | None:
        caller.require(Right.USE_HOSTS_BUTTONS)
        table.require_playing()
        return entries.Resumed() if table.paused == "host" else None

    await caller.room.change(decide)


async def delete(caller: Caller) -> None:
    caller.require(Right.HOST_IN_PERSON)
    if caller.room.table.terms.arranged:
        caller.room.table.require_finished()
    await caller.room.services.store.delete(caller.room.table.id)
    caller.room.mark_deleted()


def _moved_on() -> NotNow:
    return NotNow("old_prompt", "The game has moved on since this move was chosen.")


def _require_running(table: Table) -> None:
    table.require_playing()
    if table.paused == "host":
        raise NotNow("paused", "The game is paused.")


def react(caller: Caller, reaction: Reaction) -> None:
    room, seat = caller.room, caller.own_seat()
    if not room.table.allows_reactions:
        raise NotNow("reactions_off", "Reactions are off at this table.")
    room.reactions.add(seat, reaction, room.now)
    room.nudge()


def look(caller: Caller, cell: str | None) -> None:
    room, seat = caller.room, caller.own_seat()
    room.table.require_playing()
    if not room.table.is_together:
        raise NotNow("not_together", "Only in a game together do the others see where you look.")
    room.looks[seat] = cell
    room.nudge()


async def allow_reactions(caller: Caller, allowed: bool) -> None:
    caller.require(Right.HOST_IN_PERSON)
    await caller.change(lambda table: None if table.reactions == allowed else entries.ReactionsSet(allowed))
