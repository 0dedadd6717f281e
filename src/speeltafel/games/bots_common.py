"""What the games' bots and reviews share."""

from collections.abc import Iterable
from random import Random

from speeltafel.core.bot import View
from speeltafel.core.review import Moment

COSTLY_MOVES = 3
LEAST_COST = 0.03
"""A smaller loss of winning chance could be the noise of the playouts."""


def luck(seed: int, *facts: object) -> Random:
    """Randomness that depends on a seed and a position only, so that a bot has nothing to remember."""
    return Random(repr((seed, facts)))


def require_turn(view: View) -> None:
    if view.get("finished") or not view["state"]["actions"]:
        raise ValueError("There is no move to choose: this view's seat is not among those to move.")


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
