"""A game in progress: a seat's moves and hints, and the host's hand on the clock."""

from contextlib import suppress
from itertools import islice

from speeltafel.core.errors import IllegalMove, Refusal
from speeltafel.core.game import TIMEOUT, Json, no_hints
from speeltafel.core.match import ABANDON
from speeltafel.live import seats
from speeltafel.live.errors import NotNow
from speeltafel.live.table import Table
from speeltafel.live.visit import Visit, player_at, require_playing
from speeltafel.storage.interface import StorageError

MAX_MOVES = 10_000
"""For each seat."""


async def move(visit: Visit, text: str, prompt: int | None) -> None:
    def decide(table: Table) -> Json | None:
        seat = visit.own_seat()
        if text == TIMEOUT:
            raise IllegalMove("timeout_is_the_clocks", "Only the clock can play timeout.")
        if prompt is not None and prompt != table.prompt(seat):
            if prompt < table.prompt(seat) and next(islice(table.moves[seat], prompt, None))["move"] == text:
                return None
            raise _moved_on()
        if table.status != "finished":  # after the end, the rules refuse it
            _require_running(table)
        if table.prompt(seat) >= MAX_MOVES and text not in table.game.closing_moves:
            raise Refusal(
                "move_limit", "You have made {limit} moves; you can only give up now.", limit=MAX_MOVES
            )
        return {"kind": "moved", "seat": seat, "move": text}

    await visit.room.change(decide)
    with suppress(StorageError):  # the move stands, so its answer must not be a refusal
        await seats.dismiss_stand_in(visit)


async def take_hint(visit: Visit) -> Json:
    def decide(table: Table) -> Json:
        event = {"event": "hint", "seat": visit.own_seat()}
        _require_running(table)
        assert table.match is not None
        try:
            table.match.copy().apply(event)
        except Refusal:
            raise no_hints() from None
        return {"kind": "noted", "event": event}

    await visit.arrange(decide)
    return await hint_taken(visit)


async def hint_taken(visit: Visit) -> Json:
    seat, table = visit.own_seat(), visit.room.table
    return await visit.room.services.work(table.game.hint, require_playing(table).view(seat))


async def time_out(visit: Visit, seat: int, version: int | None) -> None:
    def decide(table: Table) -> Json:
        visit.require_host()
        require_playing(table)
        player_at(table, seat)
        if not table.game.is_race:
            raise Refusal("no_host_timeout", "In this game the host cannot time a player out.")
        if version is not None and version < table.timing.timer_version:
            raise _moved_on()
        return {"kind": "moved", "seat": seat, "move": TIMEOUT}

    await visit.room.change(decide)


async def abandon(visit: Visit) -> None:
    def decide(table: Table) -> Json:
        visit.require_host()
        require_playing(table)
        return {"kind": "noted", "event": {"event": ABANDON}}

    await visit.room.change(decide)


async def pause(visit: Visit) -> None:
    def decide(table: Table) -> Json | None:
        visit.require_host()
        require_playing(table)
        return None if table.paused == "host" else {"kind": "paused", "by": "host"}

    await visit.arrange(decide)


async def resume(visit: Visit) -> None:
    def decide(table: Table) -> Json | None:
        visit.require_host()
        require_playing(table)
        return {"kind": "resumed"} if table.paused == "host" else None

    await visit.room.change(decide)


async def delete(visit: Visit) -> None:
    visit.require_host(in_person=True)
    await visit.room.services.store.delete(visit.room.table.id)
    visit.room.mark_deleted()


def _moved_on() -> NotNow:
    return NotNow("old_prompt", "The game has moved on since this move was chosen.")


def _require_running(table: Table) -> None:
    require_playing(table)
    if table.paused == "host":
        raise NotNow("paused", "The game is paused.")
