"""The outward shape of a record. What the deal and the moves mean is up to the game."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from speeltafel.core.errors import Refusal, bad_record, quote
from speeltafel.core.events import MoveOrEvent
from speeltafel.core.options import is_whole

FORMAT = "speeltafel/1"
MAX_MS = 2**53
MAX_DEPTH = 16
MAX_NAME_LENGTH = 1000
MAX_MOVES = 500_000
"""No record is longer. This is more than a server's table of 35 can reach."""
MAX_RECORD_BYTES = 2**26

Json = dict[str, Any]
_NESTS = (dict, list)


class Record(NamedTuple):
    """A record whose outward shape is right."""

    game: object
    options: Any
    players: list[str]
    setup: Json
    moves: list[MoveOrEvent]


def parse_json(data: bytes | str) -> Any:
    """Parse JSON in any Unicode encoding, with or without a byte-order mark."""
    try:
        value = json.loads(data)
    except json.JSONDecodeError as error:
        cause = f"{error.msg} at line {error.lineno}, column {error.colno}" if data.strip() else "it is empty"
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text"
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        cause = "it holds a number of thousands of digits"
    else:
        _check_depth(value)
        return value
    raise Refusal("bad_json", "This is not JSON: {cause}.", cause=cause)


def _check_depth(value: object) -> None:
    nests = [value] if isinstance(value, _NESTS) else []
    for _ in range(MAX_DEPTH + 1):
        if not nests:
            return
        nests = [
            item
            for nest in nests
            for item in (nest.values() if isinstance(nest, dict) else nest)
            if isinstance(item, _NESTS)
        ]
    raise _too_deep()


def _too_deep() -> Refusal:
    return Refusal("too_deep", "This is nested more than {limit} levels deep.", limit=MAX_DEPTH)


def read_record(record: object) -> Record:
    if not isinstance(record, Mapping):
        raise bad_record("it must be an object")
    if isinstance(moves := record.get("moves", []), list) and len(moves) > MAX_MOVES:
        raise bad_record(f"it holds {len(moves):,} moves, and the limit is {MAX_MOVES:,}")
    _check_depth(dict(record))
    if record.get("format") != FORMAT:
        raise bad_record(f"its format is {quote(record.get('format'))}, and this release reads {FORMAT}")
    players, setup = checked_names(record.get("players")), record.get("setup")
    if not isinstance(setup, dict):
        raise bad_record("setup must be an object")
    if not isinstance(moves, list):
        raise bad_record("moves must be a list")
    for number, entry in enumerate(moves, 1):
        checked_entry(entry, f"move {number}")
    options = record.get("options")
    return Record(record.get("game"), {} if options is None else options, players, setup, moves)


def checked_names(players: object) -> list[str]:
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise bad_record("players must be a list of names")
    if (longest := max(map(len, players), default=0)) > MAX_NAME_LENGTH:
        raise bad_record(f"a name has {longest:,} characters, and the limit is {MAX_NAME_LENGTH:,}")
    return players


def checked_entry(entry: object, what: str) -> MoveOrEvent:
    """The entry, if it has the keys of a move or an event. Their values are checked when it is played."""
    if not isinstance(entry, Mapping) or not ("event" in entry or ("seat" in entry and "move" in entry)):
        raise bad_record(f"{what} needs a seat and a move")
    return cast(MoveOrEvent, entry)


def check_ms(ms: object) -> None:
    if ms is not None and not is_whole(ms, 0, MAX_MS):
        raise bad_record(f"ms must be a whole number from 0, not {quote(ms)}")
