"""What the games' reviews share."""

from collections.abc import Iterable, Mapping, Sequence

from speeltafel.core.review import Frame, Moment
from speeltafel.games.facts import Fact, reasons_from
from speeltafel.sudoku.grid import NINE, Shape

COSTLY = {"costly": "the chance to win that was given away"}
COSTLY_MOVES = 3


def moment_at(
    frame: Frame,
    kind: str,
    cost: float,
    facts: Mapping[str, Fact],
    names: Sequence[str],
    good: Sequence[str] = (),
    shape: Shape = NINE,
) -> Moment:
    """About the move that led to this frame. `facts` has the reason for the better move, then for other good ones."""
    assert frame["seat"] is not None
    assert frame["move"] is not None
    reasons = reasons_from(facts, frame["move"], names, shape)
    first = reasons[0]
    return {
        "number": frame["number"],
        "seat": frame["seat"],
        "kind": kind,
        "move": frame["move"],
        "better": first["moves"][:1],
        "cost": round(cost, 3),
        "cells": first["cells"],
        "text": None,
        "why": {language: text["digits"] for language, text in first["text"].items()},
        "good": list(good or facts),
        "reasons": reasons,
    }


def weightiest(moments: Iterable[Moment], least: float, each: int = COSTLY_MOVES) -> list[Moment]:
    """For each seat, the few with the highest `cost`, if that is `least` or more."""
    by_seat: dict[int, list[Moment]] = {}
    for moment in sorted(moments, key=lambda moment: -moment["cost"]):
        if moment["cost"] >= least:
            by_seat.setdefault(moment["seat"], []).append(moment)
    return [moment for own in by_seat.values() for moment in own[:each]]


def shares_of_the_win(winners: list[int], players: int) -> list[float]:
    return [(seat in winners) / max(1, len(winners)) for seat in range(players)]
