"""What the games' bots share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import ClassVar, Generic, cast

from speeltafel.core.bot import SeatView, V, View
from speeltafel.core.errors import quote


def luck(seed: int, *facts: object) -> Random:
    """Randomness that depends on a seed and a position only, so that a bot has nothing to remember."""
    return Random(repr((seed, facts)))


class GameBot(ABC, Generic[V]):
    """A `Bot` that checks what it is given, so that a subclass gets a view of its own game only."""

    game: ClassVar[str]

    def choose(self, view: View) -> str:
        checked = self._checked(view)
        if view.get("finished") or not view["state"]["actions"]:
            raise ValueError("There is no move to choose: this view's seat is not among those to move.")
        return self._choose(checked)

    def think_ms(self, view: View) -> int:
        return self._think_ms(self._checked(view))

    @abstractmethod
    def _choose(self, view: SeatView[V]) -> str: ...

    @abstractmethod
    def _think_ms(self, view: SeatView[V]) -> int: ...

    def _checked(self, view: object) -> SeatView[V]:
        if not isinstance(view, Mapping) or not isinstance(view.get("state"), Mapping):
            raise ValueError(f"A bot takes a view, such as match.view(seat), not a {type(view).__name__}.")
        if view.get("game", self.game) != self.game:
            raise ValueError(f"This bot plays {self.game}, and the view is of {quote(view['game'])}.")
        if not view["state"]:
            raise ValueError("There is no move to choose: this view's game has not started.")
        return cast(SeatView[V], view)
