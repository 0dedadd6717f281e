"""What each entry does to a table. The same code plays a new move and loads a stored log."""

from collections.abc import Iterable
from typing import assert_never

from speeltafel.core.errors import Refusal
from speeltafel.core.events import Move, MoveOrEvent, ReturnedEvent, StandInEvent
from speeltafel.core.match import Match
from speeltafel.core.options import GivenOptions
from speeltafel.core.registry import find_game
from speeltafel.core.seats import with_seat
from speeltafel.live.log import entries, entry_json
from speeltafel.live.log.entries import Created, Entry, Stamp
from speeltafel.live.log.entry_json import Stored
from speeltafel.live.state.seat import Handover, Person, Seat, StandIn
from speeltafel.live.state.table import Table
from speeltafel.live.state.timing import Timing
from speeltafel.storage.interface import Damaged

_FAST_FORWARD = 120


def replay(table: Table, log: Iterable[Stored]) -> Table:
    """The table after stored entries. They were all accepted once, so a refusal means damage."""
    for stored in log:
        try:
            table = apply(table, entry_json.from_json(stored), entry_json.stamp_from_json(stored))
        except (Refusal, IndexError) as error:
            raise Damaged(f"entry {table.version + 1} of a game cannot be played: {error}") from error
    return table


def new_table(table_id: str, created: Created, stamp: Stamp) -> Table:
    game = find_game(created.game)
    # Later seats take their entry's version as their id, so these count down.
    seats = tuple(
        Seat(-1 - number, kept.person, kept.agreed, handover=Handover(first_token_hash=kept.first_token_hash))
        for number, kept in enumerate(created.seats)
    )
    return Table(
        id=table_id,
        code=created.code,
        game=game,
        given_options=created.options,
        options=game.check_options(created.options),
        delay_scale=created.delay_scale,
        terms=created.terms,
        host_token_hash=created.host_token_hash,
        seats=seats,
        made_at=stamp.uptime,
        changed_at=stamp.uptime,
        unix_time=stamp.unix_time,
        reactions=created.reactions,
        earlier_tables=created.earlier_tables,
        waits_for_start=created.waits_for_start,
    )


def apply(before: Table, entry: Entry, stamp: Stamp) -> Table:
    """The next version. The rules may refuse, and then there is none."""
    after = _changed(before, entry, stamp)
    timing = _timing(before, after, entry, stamp)
    others = before.other_entries + (not isinstance(entry, entries.Moved))
    paused_ms = before.paused_ms + (stamp.uptime - before.changed_at if before.paused else 0)
    return after._replace(
        version=before.version + 1,
        other_entries=others,
        changed_at=stamp.uptime,
        timing=timing,
        paused_ms=paused_ms,
    )


def _changed(table: Table, entry: Entry, stamp: Stamp) -> Table:
    seats, ms = table.seats, stamp.played_ms
    match entry:
        case entries.Moved(number, text):
            move: Move = {"seat": number, "move": text, "ms": ms}
            moved = seats[number]._replace(moves=seats[number].moves.add(text))
            return _recorded(table, move, with_seat(seats, number, moved))
        case entries.Joined(person):
            return table._replace(seats=(*seats, Seat(table.version + 1, person)))
        case entries.Left(number, options):
            table = table._replace(seats=seats[:number] + seats[number + 1 :])
            return table if options is None else _with_options(table, options)
        case entries.Renamed(number, name):
            return _with_person(table, number, table.people[number]._replace(name=name))
        case entries.PictureChanged(number, picture):
            return _with_person(table, number, table.people[number]._replace(picture=picture))
        case entries.Agreed(number):
            return _with_seat(table, number, seats[number]._replace(agreed=True))
        case entries.OptionsSet(given):
            return _with_options(table, given)
        case entries.Started(setup, moves, taken_up):
            match = Match(table.game, table.names, table.given_options, setup)
            for earlier in moves:
                match.apply(earlier)
            return table._replace(match=match, unix_time=stamp.unix_time, taken_up=taken_up)
        case entries.Noted(event):
            out_of_time = event["event"] == "abandon" and table.limit_ms_left(stamp.uptime) == 0
            return _recorded(table, {**event, "ms": ms}, seats)._replace(out_of_time=out_of_time)
        case entries.Paused(by):
            return table._replace(paused=by)
        case entries.Resumed():
            return table._replace(paused=None)
        case entries.StoodIn(number, level, until_connected):
            table = _recorded(table, StandInEvent(event="stand_in", seat=number, bot=level, ms=ms), seats)
            return _with_seat(table, number, seats[number]._replace(stand_in=StandIn(level, until_connected)))
        case entries.Returned(number):
            if seats[number].stand_in and table.status == "playing":
                table = _recorded(table, ReturnedEvent(event="returned", seat=number, ms=ms), seats)
            handover = seats[number].handover._replace(ticket_hash=None)
            return _with_seat(table, number, seats[number]._replace(stand_in=None, handover=handover))
        case entries.Offered(number, ticket_hash):
            handover = seats[number].handover._replace(ticket_hash=ticket_hash)
            return _with_seat(table, number, seats[number]._replace(handover=handover))
        case entries.Claimed(number, token_hash):
            first = seats[number].handover.first_token_hash or seats[number].person.token_hash
            return _with_token(table, number, token_hash, Handover(first_token_hash=first))
        case entries.Reclaimed(number):
            return _with_token(table, number, seats[number].handover.first_token_hash, Handover())
        case entries.TokenReplaced(number, token_hash):
            return _with_token(table, number, token_hash, seats[number].handover)
        case entries.ReactionsSet(allowed):
            return table._replace(reactions=allowed)
        case entries.NoHurrySet(no_hurry):
            return table._replace(terms=table.terms._replace(no_hurry=no_hurry))
        case entries.Rematched(table_id, game):
            return table._replace(next_table=table_id, next_game=game, rematch_deleted=False)
        case entries.RematchDeleted():
            return table._replace(rematch_deleted=True)
        case entries.CameLate(person):
            return table._replace(latecomers=(*table.latecomers, person))
        case _:
            assert_never(entry)


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    return table._replace(seats=with_seat(table.seats, number, seat))


def _with_person(table: Table, number: int, person: Person) -> Table:
    """`number` counts in `Table.people`."""
    if number < len(table.seats):
        return _with_seat(table, number, table.seats[number]._replace(person=person))
    return table._replace(latecomers=with_seat(table.latecomers, number - len(table.seats), person))


def _with_token(table: Table, number: int, token_hash: str | None, handover: Handover) -> Table:
    seat = table.seats[number]
    person = seat.person._replace(token_hash=token_hash, beside=None)
    return _with_seat(table, number, seat._replace(person=person, handover=handover))


def _with_options(table: Table, given: GivenOptions) -> Table:
    return table._replace(given_options=given, options=table.game.check_options(given))


def _recorded(table: Table, item: MoveOrEvent, seats: tuple[Seat, ...]) -> Table:
    """The table with these seats, once the rules have taken a move or an event."""
    match = (table.match or table.require_playing()).copy()
    match.apply(item)
    return table._replace(seats=seats, match=match, paused=None if match.finished else table.paused)


def _timing(before: Table, after: Table, entry: Entry, stamp: Stamp) -> Timing:
    match, old, ms = after.match, before.timing, stamp.played_ms
    if match is None:
        return old
    if match.finished:
        return Timing(played_ms=ms)
    timer = match.state.timer
    if timer and after.terms.no_hurry:
        timer = timer._replace(limit_ms=None)
    runs_from = max(stamp.uptime, old.runs_from or 0)  # a countdown that is under way goes on
    if before.match is not None and timer == old.timer:
        timer_started_ms, timer_version = old.timer_started_ms, old.timer_version
        waiting_since_ms = _waiting_since(before.match, old, entry, ms)
    else:
        timer_started_ms, timer_version = ms, before.version + 1
        waiting_since_ms = (ms,) * len(after.seats)
        runs_from += round(timer.lead_in_ms * after.delay_scale) if timer else 0
    return Timing(
        played_ms=ms,
        runs_from=None if after.paused else runs_from,
        speed=_FAST_FORWARD if _people_wait_for_bots(after, match) else 1,
        timer=timer,
        timer_started_ms=timer_started_ms,
        timer_version=timer_version,
        waiting_since_ms=waiting_since_ms,
    )


def _waiting_since(before: Match, old: Timing, entry: Entry, ms: int) -> tuple[int, ...]:
    """The wait goes on for each seat that was to move, unless this entry moved for it or changed who plays it."""
    still_waiting = set(before.to_move)
    if isinstance(
        entry, entries.Moved | entries.StoodIn | entries.Returned | entries.Claimed | entries.Reclaimed
    ):
        still_waiting.discard(entry.seat)
    return tuple(since if seat in still_waiting else ms for seat, since in enumerate(old.waiting_since_ms))


def _people_wait_for_bots(table: Table, match: Match) -> bool:
    """Time itself then runs faster, so that nobody waits long and the bots' times stay true."""
    if not (table.game.bots_hurry and table.delay_scale and match.state.timer):
        return False
    if table.terms.arranged:  # other tables wait for this one, so its stand-ins hurry too
        return all(table.seats[number].bot_level for number in match.to_move)
    people = {number for number, seat in enumerate(table.seats) if not seat.person.bot}
    return bool(people) and people.isdisjoint(match.to_move)
