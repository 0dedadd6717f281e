"""What a bot is: a player that sees a view, never the match."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol, get_args

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

View = Mapping[str, Any]
"""`Match.view(seat)`, or a view from the server with `?legal=true`."""


class Bot(Protocol):
    def choose(self, view: View) -> str:
        """One of `view["legal"]`. The same seed and views give the same moves."""

    def think_ms(self, view: View) -> int:
        """How long that move would take a person."""
