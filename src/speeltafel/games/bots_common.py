"""What the games' bots and reviews share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from random import Random
from typing import ClassVar, Generic, cast

from speeltafel.core.bot import SeatView, V, View
from speeltafel.core.errors import quote
from speeltafel.core.review import Moment

COSTLY = {"costly": "the chance to win that was given away"}
COSTLY_MOVES = 3
LEAST_COST = 0.03
"""A smaller loss of winning chance could be the noise of the playouts."""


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


def costly(number: int, seat: int, move: str, better: list[str], cost: float) -> Moment:
    return {
        "number": number,
        "seat": seat,
        "kind": "costly",
        "move": move,
        "better": better,
        "cost": round(cost, 3),
        "cells": [],
        "text": None,
    }


def costliest(moments: Iterable[Moment], each: int = COSTLY_MOVES, least: float = LEAST_COST) -> list[Moment]:
    """Each seat's worst few."""
    by_seat: dict[int, list[Moment]] = {}
    for moment in sorted(moments, key=lambda moment: -moment["cost"]):
        if moment["cost"] >= least:
            by_seat.setdefault(moment["seat"], []).append(moment)
    return [moment for own in by_seat.values() for moment in own[:each]]


def shares_of_the_win(winners: list[int], players: int) -> list[float]:
    return [(seat in winners) / max(1, len(winners)) for seat in range(players)]
