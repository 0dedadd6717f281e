"""Playing again: a new table with the same people, at which the same tokens work."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from speeltafel.live import entries, lobby, tokens
from speeltafel.live.caller import Caller
from speeltafel.live.entries import Created, Entry, KeptSeat
from speeltafel.live.errors import Missing
from speeltafel.live.hall import Hall
from speeltafel.live.room import Room
from speeltafel.live.table import Table


async def ask(hall: Hall, caller: Caller, before_creating: Callable[[], None]) -> str:
    """The id of the next table. `before_creating` may refuse a new one."""
    if not caller.identity.is_host:
        caller.own_seat()
    caller.room.table.require_finished()
    room = await _next_room(hall, caller.room, before_creating)
    await agree(room, caller.token_hash)
    return room.table.id


async def agree(room: Room, token_hash: str | None) -> None:
    """Note that this token's seat wants to play. The game starts once every seat does."""

    def decide(table: Table) -> Entry | None:
        for number, seat in enumerate(table.seats):
            if seat.person.token_hash == token_hash and not seat.agreed:
                return entries.Agreed(number)
        return None

    table = await room.change(decide)
    if all(seat.agreed for seat in table.seats) and len(table.seats) in table.game.seats(table.options):
        await lobby.deal(room)


async def _next_room(hall: Hall, old: Room, before_creating: Callable[[], None]) -> Room:
    table = old.table
    if table.next_table:
        with suppress(Missing):  # it was deleted, and another takes its place
            return await hall.room(table.next_table)
    before_creating()
    created = await hall.services.workers.work(partial(_first_entry, table))
    room = await hall.create(
        tokens.next_table_id(table.next_table or table.id, table.host_token_hash), created
    )
    await old.change(
        lambda now: entries.Rematched(room.table.id) if now.next_table == table.next_table else None
    )
    return room


def _first_entry(table: Table) -> Created:
    game, match = table.game, table.require_finished()
    history = list(match.history)
    kept = []
    for number, seat in enumerate(table.seats):
        wins = seat.person.wins + (number in match.winners)
        person = seat.person._replace(wins=wins, memory=game.remember(match.state, history, number))
        kept.append(KeptSeat(person, seat.handover.first_token_hash, agreed=person.bot is not None))
    options = {name: value for name, value in table.given_options.items() if not game.options[name].once}
    return Created(
        tokens.new_code(),
        game.name,
        options,
        table.delay_scale,
        table.host_token_hash,
        tuple(kept),
        table.reactions,
    )
