"""The kinds of entry in a table's log. Entries are kept for ever, so a kind may be added but never changed.

`applying` says what each does to a table, and `entry_json` how it is stored. A `seat` is a seat's number at that
moment.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from speeltafel.core.bot import Level
from speeltafel.core.events import Event, MoveOrEvent
from speeltafel.core.options import GivenOptions
from speeltafel.live.state.policy import PLAIN, Terms
from speeltafel.live.state.seat import Person
from speeltafel.live.state.table import PausedBy


class Stamp(NamedTuple):
    """When an entry was made, on each of the three clocks."""

    uptime: int
    played_ms: int
    unix_time: int


@dataclass(frozen=True)
class KeptSeat:
    """A seat that a rematch takes over from the table before."""

    person: Person
    first_token_hash: str | None
    agreed: bool


@dataclass(frozen=True)
class Created:
    """A log's first entry, and no other."""

    code: str
    game: str
    options: GivenOptions
    delay_scale: float
    host_token_hash: str
    seats: tuple[KeptSeat, ...] = ()
    reactions: bool | None = None
    terms: Terms = PLAIN
    earlier_tables: tuple[str, ...] = ()
    waits_for_start: bool = False


@dataclass(frozen=True)
class Joined:
    person: Person


@dataclass(frozen=True)
class Left:
    """`options` is set if one of them named a seat that has now gone or moved up."""

    seat: int
    options: GivenOptions | None = None


@dataclass(frozen=True)
class Renamed:
    """`member` is the seat's, so that the name can be found when it must be erased.

    The latecomers are counted on after the last seat.
    """

    seat: int
    name: str
    member: str | None = None


@dataclass(frozen=True)
class PictureChanged:
    """A member chose another picture, or was deleted. `seat` and `member` are as in `Renamed`."""

    seat: int
    picture: str | None
    member: str


@dataclass(frozen=True)
class Agreed:
    """A seat's owner wants to play this rematch, or has come to the seat that was kept for them."""

    seat: int


@dataclass(frozen=True)
class OptionsSet:
    options: GivenOptions


@dataclass(frozen=True)
class Started:
    """`moves` were made in an earlier game, which this one takes up from there."""

    setup: Mapping[str, object]
    moves: Sequence[MoveOrEvent] = ()
    taken_up: bool = False


@dataclass(frozen=True)
class Moved:
    """A move was made for a seat, by its owner, a bot or the clock."""

    seat: int
    move: str


@dataclass(frozen=True)
class Noted:
    """An event for the record: a hint, a deal in mid-game, or the game being broken off."""

    event: Event


@dataclass(frozen=True)
class Paused:
    by: PausedBy


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class StoodIn:
    seat: int
    level: Level
    until_connected: bool


@dataclass(frozen=True)
class Returned:
    """The owner is back: a stand-in leaves, and an offer of the seat lapses."""

    seat: int


@dataclass(frozen=True)
class Offered:
    seat: int
    ticket_hash: str


@dataclass(frozen=True)
class Claimed:
    seat: int
    token_hash: str


@dataclass(frozen=True)
class Reclaimed:
    """The first owner takes the seat back from whoever claimed it."""

    seat: int


@dataclass(frozen=True)
class TokenReplaced:
    """The owner took the seat to another device, and the old one loses it."""

    seat: int
    token_hash: str


@dataclass(frozen=True)
class ReactionsSet:
    allowed: bool


@dataclass(frozen=True)
class NoHurrySet:
    no_hurry: bool


@dataclass(frozen=True)
class Rematched:
    table_id: str
    game: str | None = None


@dataclass(frozen=True)
class RematchDeleted:
    pass


@dataclass(frozen=True)
class CameLate:
    """Someone without a seat asks for one at the rematch."""

    person: Person


Entry = (
    Joined
    | Left
    | Renamed
    | PictureChanged
    | Agreed
    | OptionsSet
    | Started
    | Moved
    | Noted
    | Paused
    | Resumed
    | StoodIn
    | Returned
    | Offered
    | Claimed
    | Reclaimed
    | TokenReplaced
    | ReactionsSet
    | NoHurrySet
    | Rematched
    | RematchDeleted
    | CameLate
)
