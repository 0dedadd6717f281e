"""A log that comes from outside: whether this program could have written it, and how it would have."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from speeltafel.core.bot import level_number
from speeltafel.core.errors import Refusal
from speeltafel.core.events import Event
from speeltafel.core.names import checked_name
from speeltafel.core.options import is_whole
from speeltafel.core.pictures import checked_picture
from speeltafel.core.registry import find_game
from speeltafel.live import tokens
from speeltafel.live.log import applying, entries, entry_json
from speeltafel.live.log.entries import Entry, Stamp
from speeltafel.live.log.entry_json import Stored
from speeltafel.live.state.seat import Seat
from speeltafel.live.state.table import LARGEST_DELAY_SCALE, Table
from speeltafel.storage.bodies import body_of

_HASH = re.compile("[0-9a-f]{64}")
_LARGEST_NUMBER = 2**31


def own_words(table_id: str, log: Sequence[Stored]) -> list[Stored]:
    """The log with only what was parsed and checked."""
    return [stored for _, stored in _steps(table_id, log)]


def checked_log(table_id: str, log: Sequence[Stored]) -> tuple[Table, list[Stored]]:
    """The table that it leads to, and its `own_words`. Refuses a log of which any part would not be stored."""
    try:
        written = []
        for table, stored in _steps(table_id, log):
            body_of(stored)
            in_range = _is_in_range(entry_json.stamp_from_json(stored))
            if not (in_range and (stored["kind"] == "moved" or _is_sound(table))):  # the rules check a move
                break
            written.append(stored)
        else:
            return table, written
    except Exception:  # a log is otherwise written only by this program, so a false one fails in any way
        pass
    raise Refusal("bad_log", "This game cannot be read. It is damaged, or from a newer release.")


def _steps(table_id: str, log: Sequence[Stored]) -> Iterator[tuple[Table, Stored]]:
    first, *rest = log
    created, stamp = entry_json.created_from_json(first), entry_json.stamp_from_json(first)
    table = applying.new_table(table_id, created, stamp)
    yield table, entry_json.to_json(created, stamp)
    for stored in rest:
        entry, stamp = entry_json.from_json(stored), entry_json.stamp_from_json(stored)
        table = applying.apply(table, entry, stamp)
        yield table, entry_json.to_json(_as_the_match_keeps_it(entry, table), stamp)


def _as_the_match_keeps_it(entry: Entry, after: Table) -> Entry:
    if after.match and isinstance(entry, entries.Started):
        return replace(entry, setup=after.match.setup, moves=list(after.match.history))
    if after.match and isinstance(entry, entries.Noted):
        event = after.match.history[-1]
        return entries.Noted(cast(Event, {key: value for key, value in event.items() if key != "ms"}))
    return entry


def _is_in_range(stamp: Stamp) -> bool:
    return abs(stamp.uptime) < 2**48 and 0 <= stamp.played_ms < 2**40 and 0 < stamp.unix_time < 2**33


def _is_sound(table: Table) -> bool:
    return bool(
        all(
            tokens.TABLE_ID.fullmatch(one)
            for one in (table.id, table.next_table, *table.earlier_tables)
            if one is not None
        )
        and (table.next_game is None or find_game(table.next_game))
        and table.terms.owner is None
        and not table.terms.arranged
        and tokens.CODE.fullmatch(table.code)
        and _HASH.fullmatch(table.host_token_hash)
        and 0 <= table.delay_scale <= LARGEST_DELAY_SCALE
        and len(table.seats) <= table.game.seats(table.options)[-1]
        and (table.match is None or len(table.seats) == len(table.match.scores))
        and table.terms.limit_ms is None
        and len(table.latecomers) <= table.game.seats(table.options)[-1]
        and all(map(_is_a_seat, (*table.seats, *(Seat(0, person) for person in table.latecomers))))
    )


def _is_a_seat(seat: Seat) -> bool:
    person, handover = seat.person, seat.handover
    hashes = (person.token_hash, person.beside, handover.first_token_hash, handover.ticket_hash)
    levels = (person.bot, seat.stand_in.level if seat.stand_in else None)
    return (
        person.name == checked_name(person.name)
        and person.picture == checked_picture(person.picture)
        and person.member is None
        and all(level_number(level) for level in levels if level is not None)
        and is_whole(person.wins, 0, _LARGEST_NUMBER)
        and all(_HASH.fullmatch(one) for one in hashes if one is not None)
        and (person.memory is None or _are_numbers(person.memory))
    )


def _are_numbers(memory: object) -> bool:
    return isinstance(memory, list) and all(
        isinstance(one, int | float) and abs(one) <= _LARGEST_NUMBER for one in memory
    )
