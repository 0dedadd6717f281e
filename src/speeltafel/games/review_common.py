"""What the games' reviews share."""

from collections.abc import Iterable, Sequence

from speeltafel.core.review import Frame, Moment, Sentence
from speeltafel.sudoku.grid import UNITS_OF

COSTLY = {"costly": "the chance to win that was given away"}
COSTLY_MOVES = 3

_UNIT_WORDS = {"en": ("row", "column", "block"), "nl": ("rij", "kolom", "blok")}
_AND = {"en": " and ", "nl": " en "}


def moment_at(
    frame: Frame, kind: str, better: list[str], cost: float, why: Sentence, good: Sequence[str] = ()
) -> Moment:
    """About the move that led to this frame."""
    assert frame["seat"] is not None
    assert frame["move"] is not None
    return {
        "number": frame["number"],
        "seat": frame["seat"],
        "kind": kind,
        "move": frame["move"],
        "better": better,
        "cost": round(cost, 3),
        "cells": [],
        "text": None,
        "why": why,
        "good": list(good or better[:1]),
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


def unit_words(units: Iterable[int]) -> Sentence:
    """Such as "row 4 and block 2"."""
    units = list(units)

    def listed(language: str) -> str:
        *others, last = [f"{_UNIT_WORDS[language][unit // 9]} {unit % 9 + 1}" for unit in units]
        return ", ".join(others) + _AND[language] + last if others else last

    return {"en": listed("en"), "nl": listed("nl")}


def cell_words(cell: int) -> Sentence:
    """Such as "row 4, column 7"."""
    row, column = (unit_words([unit]) for unit in UNITS_OF[cell][:2])
    return {"en": f"{row['en']}, {column['en']}", "nl": f"{row['nl']}, {column['nl']}"}
