"""What a game must provide. A `Game` deals and shows; its `State` holds the rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from speeltafel.core.bot import Bot, Level, View
from speeltafel.core.errors import Refusal, bad_record, quote
from speeltafel.core.options import Option, Options, with_defaults

if TYPE_CHECKING:
    from speeltafel.core.match import Match
    from speeltafel.core.review import Frame, Moment

Json = dict[str, Any]

TIMEOUT = "timeout"


class Timer(NamedTuple):
    """A clock that a table runs for the rules. It starts afresh when `key` changes.

    After `limit_ms` every seat that may move gets `timeout`. `lead_in_ms` is a countdown before it starts.
    """

    key: Hashable
    limit_ms: int | None
    lead_in_ms: int = 0


class State(ABC):
    """One moment of a game. Immutable, and blind to clocks and chance."""

    @property
    @abstractmethod
    def to_move(self) -> list[int]: ...

    @property
    @abstractmethod
    def scores(self) -> list[int]: ...

    @abstractmethod
    def legal(self, seat: int) -> list[str]:
        """The moves of a seat in `to_move`, without `timeout`."""

    @abstractmethod
    def play(self, seat: int, move: str, ms: int | None) -> Self:
        """The state after a move by a seat in `to_move`, or `IllegalMove`. `ms` is only ever noted down."""

    @property
    def finished(self) -> bool:
        return not self.to_move and not self.awaits_deal

    @property
    def winners(self) -> list[int]:
        if not self.finished:
            return []
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best]

    @property
    def timer(self) -> Timer | None:
        return None

    @property
    def awaits_deal(self) -> bool:
        """Whether `Game.deal_more` must supply an event before the game can go on."""
        return False

    def abandon(self) -> Self:
        """The state to show and score when the game is broken off."""
        return self

    def note(self, event: Json) -> Self:
        """The state after an event of this game's own."""
        raise bad_record(f"this game has no event {quote(event['event'])}")


S = TypeVar("S", bound=State)


class Game(ABC, Generic[S]):
    name: ClassVar[str]
    options: ClassVar[Mapping[str, Option]] = {}
    view_type: ClassVar[type] = dict
    """The type that `view` returns, for OpenAPI."""
    is_race: ClassVar[bool] = False
    """Seats move at once, not in turn. The host can time one out, and bots hurry when no person is left."""
    closing_moves: ClassVar[frozenset[str]] = frozenset()
    """In a game that could go on for ever, the moves that a seat keeps at the server's limit."""

    @abstractmethod
    def seats(self, options: Options) -> range:
        """The numbers of players that it can be played with."""

    @abstractmethod
    def deal(self, players: int, options: Options, rng: Random, memories: Sequence[Any]) -> Json:
        """A setup. `memories` holds for each seat what `remember` kept of its last game, or None."""

    @abstractmethod
    def start(self, players: int, options: Options, setup: Json) -> S:
        """The first state, or a `Refusal` if the box cannot produce this setup."""

    @abstractmethod
    def view(self, state: S, seat: int | None, reveal: bool) -> Mapping[str, Any]:
        """What `seat` may know; with `reveal`, all hands are open."""

    @abstractmethod
    def make_bot(self, level: Level, seed: int) -> Bot: ...

    def check_options(self, given: object) -> Options:
        """The options with their defaults, or a `Refusal`."""
        return with_defaults(self.options, given)

    def deal_more(self, match: "Match") -> Json:
        """The event that a state which `awaits_deal` needs."""
        raise NotImplementedError

    def hint(self, view: View) -> Json:
        """The hint that a seat has taken with the event `hint`."""
        raise no_hints()

    def remember(self, match: "Match", seat: int) -> Any:
        """What to keep of a seat for a rematch, as JSON."""
        return None

    def results(self, state: S) -> list[Json] | None:
        """For each seat, the columns that a table of results has beside the score."""
        return None

    def review(
        self, match: "Match", frames: "list[Frame]", progress: Callable[[float], None]
    ) -> "list[Moment]":
        """Fill in the frames' chances or progress, and pick the moments worth a look."""
        return []

    def warm_up(self, announce: Callable[[], None]) -> None:
        """Load or compile what dealing and the bots need. Call `announce` before a long wait."""


def no_hints() -> Refusal:
    return Refusal("no_hints", "There is no hint to be had now.")
