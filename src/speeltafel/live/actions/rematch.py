"""Playing again: a new table with the same people, for the same game or another, at which the same tokens work."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from speeltafel.core.names import checked_name
from speeltafel.core.options import GivenOptions, helped_seats
from speeltafel.core.pictures import checked_picture
from speeltafel.core.registry import find_game
from speeltafel.live import tokens
from speeltafel.live.access.caller import Caller
from speeltafel.live.access.rights import Right
from speeltafel.live.actions import lobby, series
from speeltafel.live.actions.absence import require_unused
from speeltafel.live.errors import Missing, NotNow
from speeltafel.live.log import entries
from speeltafel.live.log.entries import Created, Entry, KeptSeat
from speeltafel.live.rooms.hall import Hall
from speeltafel.live.rooms.room import Room
from speeltafel.live.state.result import result
from speeltafel.live.state.seat import NAMELESS, Person
from speeltafel.live.state.table import Table


class Wish(NamedTuple):
    """What the next table is to be. Without a game or options, they stay as they were."""

    game: str | None
    options: GivenOptions | None
    wait_for_start: bool


async def ask(hall: Hall, caller: Caller, before_creating: Callable[[], None], wish: Wish) -> str:
    """The id of the next table. The first to ask chooses the game. `before_creating` may refuse a new table."""
    caller.require(Right.ASK_FOR_REMATCH)
    caller.room.table.require_finished()
    room = await _next_room(hall, caller.room, before_creating, wish)
    if wish.game in (None, room.table.game.name):
        await agree(room, caller)
    return room.table.id


async def come_late(caller: Caller, name: str, picture: str | None, token: str) -> None:
    """Keeps a seat at the rematch for someone who watches. `token` will be that seat's, unless they are a member."""
    caller.require(Right.SIT_DOWN)
    key, token_hash = caller.who.key, tokens.digest(token)
    if key and key.member:
        person = lobby.person_of(key)
    else:
        if caller.room.table.terms.owner:
            caller.require(Right.HOST_IN_PERSON)  # only the host brings a guest
        person = Person(checked_name(name), token_hash, picture=checked_picture(picture))

    def decide(table: Table) -> Entry | None:
        known = table.people
        if any(one.token_hash == token_hash or (one.member and one.member == person.member) for one in known):
            return None
        if table.match is None or table.terms.arranged or (table.next_table and not table.rematch_deleted):
            raise NotNow("no_next_game", "No next game is waited for at this table now.")
        require_unused(table, token_hash)
        lobby.require_free_seat(table, len(known))
        return entries.CameLate(person)

    await caller.change(decide)


async def note_deleted(hall: Hall, deleted: Table) -> None:
    """The table before it then no longer offers it."""

    def decide(table: Table) -> Entry | None:
        return (
            entries.RematchDeleted() if table.next_table == deleted.id and not table.rematch_deleted else None
        )

    await series.change_the_others(hall, deleted, decide)


async def agree(room: Room, caller: Caller) -> None:
    """Note that this caller's seat wants to play. The game starts once every seat does, unless it is to wait."""

    def decide(table: Table) -> Entry | None:
        for number, seat in enumerate(table.seats):
            person = seat.person
            is_theirs = (
                person.member == caller.who.member
                if person.member
                else person.token_hash == caller.token_hash
            )
            if is_theirs and not seat.agreed:
                return entries.Agreed(number)
        return None

    table = await room.change(decide)
    all_agree = all(seat.agreed for seat in table.seats)
    if all_agree and not table.waits_for_start and len(table.seats) in table.game.seats(table.options):
        await lobby.deal(room)


async def _next_room(hall: Hall, old: Room, before_creating: Callable[[], None], wish: Wish) -> Room:
    table = old.table
    if table.next_table:
        with suppress(Missing):  # it was deleted, and another takes its place
            return await hall.room(table.next_table)
    before_creating()
    created = await hall.services.workers.work(partial(_first_entry, table, wish))
    room = await hall.create(
        tokens.next_table_id(table.next_table or table.id, table.host_token_hash), created
    )
    await old.change(
        lambda now: (
            entries.Rematched(room.table.id, room.table.game.name)
            if now.next_table == table.next_table
            else None
        )
    )
    return room


def _was_deleted(person: Person) -> bool:
    return person.member is not None and person.name == NAMELESS


def _first_entry(table: Table, wish: Wish) -> Created:
    game, match = table.game if wish.game is None else find_game(wish.game), table.require_finished()
    same_game, options = game.name == table.game.name, wish.options
    if options is None:
        given = table.given_options if same_game else {}
        options = {name: value for name, value in given.items() if not game.options[name].once}
    if (helped := helped_seats(table.options)) and "helped" in game.options and "helped" not in options:
        options = {**options, "helped": list(helped)}  # help goes with the person, also to another game
    game.check_options(options)
    history = list(match.history)
    kept, staying = [], []
    for number, (seat, outcome) in enumerate(zip(table.seats, result(table), strict=True)):
        if outcome.took_part and not _was_deleted(seat.person):
            wins = seat.person.wins + (number in match.winners)
            memory = game.remember(match.state, history, number) if same_game else None
            person = seat.person._replace(wins=wins, memory=memory)
            kept.append(KeptSeat(person, seat.handover.first_token_hash, agreed=person.bot is not None))
            staying.append(number)
    if len(kept) < len(table.seats):
        options = lobby.with_seats_moved_up(game, options, staying)
    lobby.require_room_for(len(kept), game, options)
    free = game.seats(game.check_options(options))[-1] - len(kept)
    kept += [KeptSeat(person, None, agreed=False) for person in table.latecomers if not _was_deleted(person)][
        :free
    ]
    return Created(
        tokens.new_code(),
        game.name,
        options,
        table.delay_scale,
        table.host_token_hash,
        tuple(kept),
        table.reactions,
        table.terms._replace(arranged=False, limit_ms=None),
        (*table.earlier_tables, table.id),
        wish.wait_for_start,
    )
