"""A table at one version. It never changes: `live.log.applying` makes the next from it."""

from typing import Literal, NamedTuple

from speeltafel.core.errors import quote
from speeltafel.core.game import SomeGame
from speeltafel.core.match import Match
from speeltafel.core.names import told_apart
from speeltafel.core.options import GivenOptions, Options
from speeltafel.live.errors import Missing, NotNow
from speeltafel.live.state.policy import Policy, Terms
from speeltafel.live.state.seat import Person, Seat
from speeltafel.live.state.timing import Timing

PausedBy = Literal["host", "away"]
Status = Literal["waiting", "playing", "finished"]
LARGEST_DELAY_SCALE = 10
FAMILY_SIZE = 4
"""With more seats than this a table is a crowd, which has no reactions and keeps its results private."""


class Table(NamedTuple):
    """A tuple, since each move makes two of them and a frozen dataclass is slow to copy."""

    id: str
    code: str
    game: SomeGame
    given_options: GivenOptions
    options: Options
    delay_scale: float
    """Scales the delays that are there for people, such as a bot's. The API calls it `pace`."""
    terms: Terms
    host_token_hash: str
    seats: tuple[Seat, ...]
    made_at: int
    changed_at: int
    """The uptimes of the first entry and of the last."""
    unix_time: int
    """When the game started; until then, when the table was made."""
    version: int = 1
    other_entries: int = 1
    """How many of its entries are not moves."""
    match: Match | None = None
    timing: Timing = Timing()
    paused: PausedBy | None = None
    next_table: str | None = None
    next_game: str | None = None
    rematch_deleted: bool = False
    latecomers: tuple[Person, ...] = ()
    """Those who came too late for this game, and get a seat at its rematch."""
    earlier_tables: tuple[str, ...] = ()
    """The ids of the tables that this one is a rematch of."""
    reactions: bool | None = None
    """Whether the host allows them, if the host has said."""
    taken_up: bool = False
    """It began from a record, and so is no whole game."""
    paused_ms: int = 0
    """How long it was paused, up to its last entry."""
    out_of_time: bool = False
    """It was broken off at its terms' limit."""
    waits_for_start: bool = False
    """It is a rematch that does not start by itself when all have agreed."""

    @property
    def policy(self) -> Policy:
        return self.terms.policy

    @property
    def allows_reactions(self) -> bool:
        return len(self.seats) <= FAMILY_SIZE if self.reactions is None else self.reactions

    @property
    def is_together(self) -> bool:
        return self.game.plays_together(self.options)

    @property
    def is_race(self) -> bool:
        return self.game.is_race and not self.is_together

    @property
    def status(self) -> Status:
        return "waiting" if self.match is None else "finished" if self.match.finished else "playing"

    @property
    def running(self) -> bool:
        return self.timing.runs_from is not None

    @property
    def names(self) -> list[str]:
        """The players' names as they are shown, of which no two are equal."""
        return told_apart(seat.person.name for seat in self.seats)

    @property
    def pictures(self) -> list[str | None]:
        """The players' pictures as they are shown. A guest has none where a member or an earlier guest has theirs."""
        seated = [seat.person for seat in self.seats]
        taken = {person.picture for person in seated if person.member}
        shown = []
        for person in seated:
            shown.append(person.picture if person.member or person.picture not in taken else None)
            taken.add(person.picture)
        return shown

    @property
    def people(self) -> list[Person]:
        """Those in the seats, and after them the latecomers."""
        return [*(seat.person for seat in self.seats), *self.latecomers]

    @property
    def hosts_seat(self) -> int | None:
        """The first seat that was taken with the host's token. Later ones are people on the host's device."""
        return next((number for number, seat in enumerate(self.seats) if seat.person.is_host), None)

    @property
    def period(self) -> int:
        return self.match.state.period if self.match else 0

    def limit_ms_left(self, now: int) -> int | None:
        if self.terms.limit_ms is None or self.status == "finished":
            return None
        passed = (self.changed_at if self.paused else now) - self.made_at - self.paused_ms
        return max(0, self.terms.limit_ms - passed)

    def prompt(self, seat: int) -> int:
        return len(self.seats[seat].moves)

    def seat_at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Missing("no_such_seat", "There is no seat {seat}.", seat=quote(number))
        return self.seats[number]

    def require_lobby(self) -> None:
        if self.match is not None:
            raise NotNow("already_started", "The game has started already.")

    def require_free_seating(self) -> None:
        self.require_lobby()
        if self.terms.arranged:
            raise NotNow("seats_arranged", "The seats at this table were handed out, and stay as they are.")

    def require_playing(self) -> Match:
        if self.match is None:
            raise NotNow("not_started", "The game has not started yet.")
        if self.match.finished:
            raise NotNow("game_over", "The game is over.")
        return self.match

    def require_finished(self) -> Match:
        if self.match is None or not self.match.finished:
            raise NotNow("not_finished", "The game is not over yet.")
        return self.match
