"""Getting a game going: a new table, its seats and options, and the deal."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from random import SystemRandom
from typing import NamedTuple

from speeltafel.core.bot import Level
from speeltafel.core.errors import bad_record
from speeltafel.core.events import Move
from speeltafel.core.game import SomeGame
from speeltafel.core.match import Match, check_player_count
from speeltafel.core.names import checked_name
from speeltafel.core.options import MOST_SEATS, GivenOptions, helped_seats
from speeltafel.core.pictures import checked_picture
from speeltafel.core.record import read_record
from speeltafel.live import tokens
from speeltafel.live.access.caller import Caller
from speeltafel.live.access.identity import Key
from speeltafel.live.access.rights import Right
from speeltafel.live.actions.absence import require_unused
from speeltafel.live.errors import NotNow, members_seat
from speeltafel.live.log import entries
from speeltafel.live.log.entries import Entry
from speeltafel.live.rooms.hall import Hall
from speeltafel.live.rooms.room import Room
from speeltafel.live.state.policy import PLAIN, Terms
from speeltafel.live.state.seat import Person
from speeltafel.live.state.table import Table

MOST_MOVES_TAKEN_UP = 500


class Plan(NamedTuple):
    """What a new table is to be."""

    game: str
    options: GivenOptions
    delay_scale: float
    terms: Terms = PLAIN


async def create(hall: Hall, plan: Plan) -> tuple[Room, str]:
    """A new table and its host's token."""
    token = tokens.new_token()
    created = entries.Created(
        tokens.new_code(), plan.game, plan.options, plan.delay_scale, tokens.digest(token), terms=plan.terms
    )
    return await hall.create(tokens.new_table_id(), created), token


async def join(
    caller: Caller,
    name: str,
    token: str | None = None,
    program: bool = False,
    *,
    picture: str | None = None,
    beside: int | None = None,
) -> tuple[int, str]:
    """A seat and its token. Someone who brings a `token` of their own making gets the same seat on asking again."""
    caller.require(Right.SIT_DOWN)
    if caller.room.table.terms.owner:
        caller.require(Right.HOST_IN_PERSON)  # only the host brings a guest
    token = token or tokens.new_token()
    token_hash, name, picture = tokens.digest(token), checked_name(name), checked_picture(picture)

    def decide(table: Table) -> Entry | None:
        if any(seat.person.token_hash == token_hash for seat in table.seats):
            return None
        require_unused(table, token_hash)
        is_host = caller.who.hosts_table and table.hosts_seat is None
        return _seating(
            table, Person(name, token_hash, is_host=is_host, program=program, picture=picture), beside
        )

    await caller.change(decide)
    seated = Caller.with_seat_token(caller.room, token)
    await seated.mark_present()
    return seated.own_seat(), token


async def join_as_member(caller: Caller, key: Key, program: bool, beside: int | None) -> int:
    """The seat of the member who calls; the same one on asking again."""

    def decide(table: Table) -> Entry | None:
        for seat in table.seats:
            if seat.person.member == caller.who.member:
                if program and not seat.person.program:
                    raise NotNow("seated_in_person", "You sit at this table in person, so no program can.")
                return None
        is_host = caller.who.hosts_table and table.hosts_seat is None
        return _seating(table, person_of(key)._replace(is_host=is_host, program=program), beside)

    table = await caller.change(decide)
    return [seat.person.member for seat in table.seats].index(caller.who.member)


def person_of(member: Key) -> Person:
    return Person(member.name, tokens.nobodys_hash(), member=member.member, picture=member.picture)


async def add_bot(caller: Caller, level: Level, name: str | None) -> int:
    def decide(table: Table) -> Entry:
        caller.require(Right.USE_HOSTS_BUTTONS)
        numbered = (f"Bot {number}" for number in count(1))
        free = next(label for label in numbered if label not in table.names)
        return _seating(table, Person(free if name is None else checked_name(name), bot=level))

    table = await caller.change(decide)
    return len(table.seats) - 1


async def remove(caller: Caller, seat: int) -> None:
    def decide(table: Table) -> Entry:
        if caller.who.seat != seat:
            caller.require(Right.USE_HOSTS_BUTTONS)
        table.require_free_seating()
        table.seat_at(seat)
        return leaving(table, seat)

    await caller.change(decide)


async def rename(caller: Caller, seat: int, name: str) -> None:
    def decide(table: Table) -> Entry:
        if caller.who.seat != seat or table.match is not None:
            caller.require(Right.USE_HOSTS_BUTTONS)
        if table.seat_at(seat).person.member:
            raise members_seat()
        return entries.Renamed(seat, checked_name(name))

    await caller.change(decide)


async def set_options(caller: Caller, options: GivenOptions) -> None:
    def decide(table: Table) -> Entry:
        caller.require(Right.USE_HOSTS_BUTTONS)
        table.require_lobby()
        chosen = options
        if "helped" in table.game.options and not caller.may(Right.SEE_WHO_IS_HELPED):
            chosen = {**options, "helped": list(helped_seats(table.options))}  # what they cannot see stays
        require_room_for(len(table.seats), table.game, chosen)
        return entries.OptionsSet(chosen)

    await caller.change(decide)


async def set_help(caller: Caller, seat: int, wanted: bool) -> None:
    """A player may choose it for themselves, except where the host's buttons never pass to one, as in a class."""

    def decide(table: Table) -> Entry | None:
        if caller.who.seat != seat or table.terms.hosted:
            caller.require(Right.USE_HOSTS_BUTTONS)
            caller.require(Right.SEE_WHO_IS_HELPED)
        table.require_lobby()
        table.seat_at(seat)
        helped = set(helped_seats(table.options))
        if (seat in helped) == wanted:
            return None
        return entries.OptionsSet({**table.given_options, "helped": sorted(helped ^ {seat})})

    await caller.change(decide)


def require_room_for(players: int, game: SomeGame, options: GivenOptions) -> None:
    """Refuses wrong options, and options with too few seats. Too few players is no fault, as more may come."""
    checked = game.check_options(options)
    if players > game.seats(checked)[-1]:
        check_player_count(game, checked, players)


async def set_no_hurry(caller: Caller, no_hurry: bool) -> None:
    def decide(table: Table) -> Entry | None:
        caller.require(Right.HOST_IN_PERSON)
        table.require_free_seating()
        return None if table.terms.no_hurry == no_hurry else entries.NoHurrySet(no_hurry)

    await caller.change(decide)


async def start(caller: Caller) -> None:
    caller.require(Right.USE_HOSTS_BUTTONS)
    caller.room.table.require_lobby()
    await deal(caller.room)


async def start_from(caller: Caller, record: Mapping[str, object]) -> None:
    """Take up a game where its record ends. The table's own options hold, and its clock starts at 0."""
    caller.require(Right.USE_HOSTS_BUTTONS)
    caller.room.table.require_lobby()
    given = read_record(record)
    if len(given.moves) > MOST_MOVES_TAKEN_UP:
        raise bad_record(f"a table takes up at most {MOST_MOVES_TAKEN_UP:,} moves")
    # Who took hints or stood in is no part of the position, and neither are the times.
    moves = [Move(seat=item["seat"], move=item["move"]) for item in given.moves if "event" not in item]

    def decide(table: Table) -> Entry:
        table.require_lobby()
        if given.game != table.game.name:
            raise bad_record(f"it is not of this table's game, {table.game.name}")
        taken_up = {**record, "players": table.names, "options": table.given_options, "moves": moves}
        match = Match.from_record(taken_up)
        if match.finished:
            raise NotNow("game_over", "The game is over.")
        return entries.Started(match.setup, moves, taken_up=True)

    await caller.room.change(decide)


async def deal(room: Room) -> None:
    # The deal is made outside the room's lock, and again if the lobby changed meanwhile.
    while (dealt_for := room.table).match is None:
        game, options = dealt_for.game, dealt_for.options
        players = check_player_count(game, options, len(dealt_for.seats))
        memories = [seat.person.memory for seat in dealt_for.seats]
        setup = await room.services.workers.work(
            partial(game.deal, players, options, SystemRandom(), memories)
        )
        await room.change(partial(_if_unchanged, dealt_for, entries.Started(setup)))


def _if_unchanged(expected: Table, entry: Entry, table: Table) -> Entry | None:
    return entry if table is expected else None


def _seating(table: Table, person: Person, beside: int | None = None) -> Entry:
    table.require_free_seating()
    require_free_seat(table, len(table.seats))
    device = None if beside is None else table.seat_at(beside).person.device
    return entries.Joined(person._replace(beside=device))


def require_free_seat(table: Table, taken: int) -> None:
    most = table.game.seats(table.options)[-1]
    if taken >= most:
        raise NotNow("table_full", "The table is full: it has {most} seats.", most=most)


def leaving(table: Table, seat: int) -> Entry:
    staying = [number for number in range(MOST_SEATS) if number != seat]
    options = with_seats_moved_up(table.game, table.given_options, staying)
    return entries.Left(seat, None if options == table.given_options else options)


def with_seats_moved_up(game: SomeGame, options: GivenOptions, staying: Sequence[int]) -> GivenOptions:
    """An option that names seats follows its players, and lapses for one who leaves."""
    moved = dict(options)
    for name, value in options.items():
        if game.options[name].is_seat and value is not None:
            named = value if isinstance(value, list | tuple) else [value]
            now = [staying.index(seat) for seat in named if seat in staying]
            moved[name] = now if named is value else next(iter(now), None)
    return moved
