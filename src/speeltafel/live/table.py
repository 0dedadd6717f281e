"""A table at one version. It never changes: `live.entries` makes the next from it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from speeltafel.core.game import Game, Json, Timer
from speeltafel.core.history import History
from speeltafel.core.match import Match
from speeltafel.core.options import Options
from speeltafel.live.errors import NotNow, Unidentified

HOST = 0
"""The host as a person; each player is a person by their `key`."""


class Player(NamedTuple):
    key: int
    """Stays the same when the seats shift."""
    name: str
    token: str | None = None
    """This and the other tokens are hashes."""
    bot: str | None = None
    host: bool = False
    wins: int = 0
    agreed: bool = True
    memory: Any = None
    stand_in: str | None = None
    was_away: bool = False
    """Whether the stand-in came for someone disconnected, rather than idle."""
    ticket: str | None = None
    first_token: str | None = None
    """Set while the seat is with someone who claimed it."""

    @property
    def played_by(self) -> str | None:
        """The level of the bot that moves for this seat."""
        return self.bot or self.stand_in


class Caller(NamedTuple):
    seat: int | None = None
    is_host: bool = False
    people: tuple[int, ...] = ()
    """Who counts as heard from."""


class Timing(NamedTuple):
    """Playing time, which leaves out pauses, downtime and countdowns."""

    played_ms: int = 0
    runs_from: int | None = None
    """The uptime at which `played_ms` held; None while the clock stands."""
    timer: Timer | None = None
    timer_started_ms: int = 0
    waiting_since: tuple[int, ...] = ()
    """For each seat, since when the table has waited for its next move."""
    speed: int = 1
    timer_version: int = 0
    """The version at which the timer last changed: in a race, the round."""

    def played(self, now: int) -> int:
        return self.played_ms + (0 if self.runs_from is None else max(0, now - self.runs_from) * self.speed)

    def countdown(self, now: int) -> int:
        return 0 if self.runs_from is None or not self.timer else min(max(0, self.runs_from - now), 30_000)

    @property
    def deadline_ms(self) -> int | None:
        return self.timer_started_ms + self.timer.limit_ms if self.timer and self.timer.limit_ms else None

    def ms_left(self, now: int) -> int | None:
        deadline = self.deadline_ms
        return None if deadline is None else max(0, deadline - self.played(now))


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    code: str
    game: Game[Any]
    given_options: Json
    options: Options
    pace: float
    host_token: str
    players: tuple[Player, ...]
    changed_at: int
    """The uptime of the last entry."""
    version: int = 1
    match: Match | None = None
    moves: tuple[History, ...] = ()
    """Each seat's own moves; their number is its prompt."""
    timing: Timing = Timing()  # noqa: RUF009 (immutable)
    paused: Literal["host", "away"] | None = None
    next_table: str | None = None

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        return "waiting" if self.match is None else "finished" if self.match.finished else "playing"

    @property
    def running(self) -> bool:
        return self.timing.runs_from is not None

    def prompt(self, seat: int) -> int:
        return len(self.moves[seat]) if self.moves else 0

    def identify(self, token: str | None) -> Caller:
        """Who holds the token with this hash; without one, a spectator."""
        if token is None:
            return Caller()
        if token == self.host_token:
            return Caller(None, True, (HOST,))
        for seat, player in enumerate(self.players):
            if token == player.token:
                own_seat = player.host and player.first_token is None
                return Caller(seat, False, (player.key, HOST) if own_seat else (player.key,))
            if token == player.first_token:
                raise NotNow(
                    "seat_handed_over", "Your seat was handed to another device. You can reclaim it."
                )
        raise Unidentified("unknown_token", "This token does not belong to this table.")
