"""What a game must provide around its rules: its options, its deal, its view, its bots and its review."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from speeltafel.core.bot import Bot, View
from speeltafel.core.errors import Refusal
from speeltafel.core.events import Event, MoveOrEvent
from speeltafel.core.options import Option, OptionsT, describe_options, read_options
from speeltafel.core.picture import Picture
from speeltafel.core.review import Moment, Replay
from speeltafel.core.state import State

StateT = TypeVar("StateT", bound=State)
SetupT = TypeVar("SetupT", bound=Mapping[str, object])
ViewT = TypeVar("ViewT", bound=Mapping[str, object])


class Column(NamedTuple):
    """A column of a table of results, with a value for each seat. Its `name` is a key of `headings` in the texts."""

    name: str
    values: Sequence[str | float | None]


class Performance(NamedTuple):
    """How a seat did, for a record of progress. None stands for what the game does not measure."""

    seconds: int | None = None
    """The seconds that the puzzle took, if it was solved."""
    effort: float | None = None
    """The seconds that a practised person needs for that puzzle."""
    mistakes: int | None = None
    hints: int | None = None


class Highlight(NamedTuple):
    """One good thing about a player's game, for its last screen."""

    kind: str
    """`triple`, `double`, `no_minus`, `streaks`, `laid`, `best_card`, `flawless`, `solved`, `found` or `played`."""
    amount: int = 0


class MarkedBoard(NamedTuple):
    """A seat's board as a teacher may see it, with the cells whose piece is wrong."""

    layout: str
    board: str
    wrong: list[int]


class Game(ABC, Generic[OptionsT, SetupT, StateT, ViewT]):
    """Options and a setup make the first state; a view is what someone may know of a state."""

    name: ClassVar[str]
    options_type: type[OptionsT]
    view_type: ClassVar[type] = dict
    """The type that `view` returns, for OpenAPI."""
    moment_kinds: ClassVar[Mapping[str, str]] = {}
    """The kinds of moment in its review, each with what its cost counts."""
    own_events: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The events that only this game has, each with the keys that its rules check. A record keeps no others."""
    host_can_time_out: ClassVar[bool] = False
    """The host may play `timeout` for a seat that the table waits on."""
    bots_hurry: ClassVar[bool] = False
    """While people wait for bots only, the clock runs fast. For a game in which seats move at once."""
    is_race: ClassVar[bool] = False
    """Everyone has a board of their own, so results can be kept private: see `own_view`, `podium` and `own_state`."""
    closing_moves: ClassVar[frozenset[str]] = frozenset()
    """In a game that could go on for ever, the moves that a seat keeps at the server's limit."""
    level_win_share: ClassVar[float] = 0.7
    """How often a bot beats the level below it. Ratings are anchored on this."""

    @abstractmethod
    def seats(self, options: OptionsT) -> range:
        """The numbers of players that it can be played with."""

    @abstractmethod
    def deal(self, players: int, options: OptionsT, rng: Random, memories: Sequence[object]) -> SetupT:
        """`memories` holds for each seat what `remember` kept of its last game, or None."""

    @abstractmethod
    def check_setup(self, players: int, options: OptionsT, given: Mapping[str, object]) -> SetupT:
        """A record's setup, or a `Refusal` if the box cannot produce it."""

    @abstractmethod
    def start(self, players: int, options: OptionsT, setup: SetupT) -> StateT: ...

    @abstractmethod
    def view(self, state: StateT, seat: int | None, reveal: bool) -> ViewT:
        """What `seat` may know; with `reveal`, all hands are open."""

    @abstractmethod
    def make_bot(self, level: int, seed: int) -> Bot:
        """A bot of a level from 1 to 8."""

    @property
    def options(self) -> Mapping[str, Option]:
        return describe_options(self.options_type)

    def check_options(self, given: object) -> OptionsT:
        """The options with their defaults, or a `Refusal`."""
        return read_options(self.options_type, given)

    def plays_together(self, options: OptionsT) -> bool:
        """Whether all work on one board and win or lose as one. That is no race, and nothing in it is private."""
        return False

    def is_small(self, state: StateT) -> bool:
        """Whether this is a children's version of the game, which ratings and bests leave out."""
        return False

    def own_view(self, state: StateT, seat: int | None, reveal: bool) -> ViewT:
        """A race's `view` where each player's results are their own."""
        raise NotImplementedError

    def podium(self, state: StateT) -> Sequence[int]:
        """The seats whose place in a race everyone may know."""
        raise NotImplementedError

    def own_state(self, state: StateT, seat: int) -> StateT:
        """A race as if this seat had run it alone, for a review that has nothing of the others."""
        raise NotImplementedError

    def deal_more(self, state: StateT, history: Sequence[MoveOrEvent]) -> Event:
        """The event that a state which `awaits_deal` needs."""
        raise NotImplementedError

    def has_taken_hint(self, view: ViewT) -> bool:
        """Whether the view's seat has a hint already for the position as it is."""
        return False

    def hint(self, view: ViewT, seat: int, whole: bool, notes: Sequence[str] | None) -> Mapping[str, object]:
        """The hint that a seat has taken with the event `hint`: as far as its stage, or `whole` and drawn."""
        raise no_hints()

    def remember(self, state: StateT, history: Sequence[MoveOrEvent], seat: int) -> list[float] | None:
        """What to keep of a seat for a rematch."""
        return None

    def results(self, state: StateT) -> list[Column]:
        """What a table of results has beside the names and scores."""
        return []

    def standing(self, state: StateT) -> list[int]:
        """Each seat's place if the game ended now. Those who did equally well share one, whatever their seats."""
        return state.ranking

    def placed(self, state: StateT) -> Sequence[int]:
        """The seats whose place is shown."""
        return range(len(state.scores))

    def rated_ranking(self, state: StateT, ranking: list[int]) -> list[int]:
        """The places that ratings go by, given the `standing` of a decided game. Empty if nothing was decided."""
        return ranking

    def performance(self, state: StateT, seat: int) -> Performance:
        return Performance()

    def highlight(self, end: StateT, seat: int, own_moves: Iterable[tuple[StateT, StateT]]) -> Highlight:
        """`own_moves` has the states before and after each move of that seat."""
        return Highlight("played")

    def marked_board(self, state: StateT, seat: int) -> MarkedBoard | None:
        """A seat's board with its wrong pieces marked. That gives the solution away, so it is never for a player."""
        return None

    def review(self, replay: Replay[StateT]) -> list[Moment]:
        """Fill in the frames' chances or progress, and pick the moments worth a look."""
        return []

    def evaluate(self, view: View, rng: Random) -> dict[str, float]:
        """For each legal move of a seat's view, its chance to win by the top bot's reckoning."""
        raise ValueError(f"A move of {self.name} has no chance to win of its own.")

    def holdings(self, view: ViewT) -> list[str]:
        """What each seat holds, in a few words, if there is anything to say."""
        return []

    def as_text(self, view: ViewT) -> str:
        """The board as plain text."""
        return "\n".join(f"{name}: {value}" for name, value in view.items())

    def picture(self, view: ViewT) -> Picture:
        """A drawing of the board, and of the hand of the seat whose view it is."""
        return Picture(0, 0, "")

    def warm_up(self, announce: Callable[[], None]) -> None:
        """Load or compile what dealing and the bots need. Call `announce` before a long wait."""


SomeGame = Game[Any, Any, Any, Any]
"""A game whose own types the caller only passes on."""


def no_hints() -> Refusal:
    return Refusal("no_hints", "There is no hint to be had now.")
