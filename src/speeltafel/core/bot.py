"""What a bot is: a player that sees a view, never the match."""

from collections.abc import Mapping
from typing import Any, Generic, Literal, Protocol, TypeVar, get_args

from typing_extensions import TypedDict

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

View = Mapping[str, Any]
"""`Match.view(seat)`, or a view from the server with `?legal=true`, of whichever game."""

V = TypeVar("V")


class SeatView(TypedDict, Generic[V]):
    """A seat's `View` of one game, such as `SeatView[TrioView]`."""

    game: str
    seat: int
    to_move: list[int]
    scores: list[int]
    winners: list[int]
    legal: list[str]
    state: V


class Bot(Protocol):
    def choose(self, view: View) -> str:
        """One of `view["legal"]`. The same seed and views give the same moves."""

    def think_ms(self, view: View) -> int:
        """How long that move would take a person."""
