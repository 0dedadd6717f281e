"""Solve sudokus and make cards."""

import random
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from .grid import EMPTY, PEERS, checked_layout

__all__ = [
    "Card",
    "NoSolution",
    "SeveralSolutions",
    "card",
    "count_solutions",
    "fresh_card",
    "solve",
    "warm_up",
]


class NoSolution(ValueError):
    """The layout cannot be completed."""


class SeveralSolutions(ValueError):
    """The layout can be completed in more than one way."""


class Card(NamedTuple):
    solution: str
    layouts: tuple[str, str, str, str]


def _solutions(cells: list[str]) -> Iterator[str]:
    best: tuple[int, set[str]] | None = None
    for cell in range(81):
        if cells[cell] == EMPTY:
            left = set("123456789").difference([cells[peer] for peer in PEERS[cell]])
            if best is None or len(left) < len(best[1]):
                best = cell, left
                if len(left) < 2:
                    break
    if best is None:
        yield "".join(cells)
        return
    for digit in sorted(best[1]):
        cells[best[0]] = digit
        yield from _solutions(cells)
    cells[best[0]] = EMPTY


def _first(layout: str, limit: int) -> list[str]:
    layout = checked_layout(layout)
    if any(layout[c] != EMPTY and layout[c] == layout[p] for c in range(81) for p in PEERS[c]):
        return []
    return list(islice(_solutions(list(layout)), limit))


def count_solutions(layout: str, limit: int = 2) -> int:
    return len(_first(layout, limit))


def solve(layout: str) -> str:
    found = _first(layout, 2)
    if not found:
        raise NoSolution("the layout has no solution")
    if len(found) > 1:
        raise SeveralSolutions("the layout has several solutions")
    return found[0]


def fresh_card(seed: int | None = None) -> Card:
    rng = random.Random(seed)
    while True:
        solution = _first("".join(rng.sample("123456789", 9)) + EMPTY * 72, 1)[0]
        layout, layouts = solution, []
        for cell in rng.sample(range(81), 81):
            fewer = layout[:cell] + EMPTY + layout[cell + 1 :]
            if count_solutions(fewer) == 1:
                layout = fewer
                if 81 - layout.count(EMPTY) in (45, 37, 31, 28):
                    layouts.append(layout)
            if len(layouts) == 4:
                return Card(solution, (layouts[0], layouts[1], layouts[2], layouts[3]))


def card(number: int) -> Card:
    if not 1 <= number <= 25:
        raise ValueError(f"cards are numbered 1 to 25, not {number}")
    return fresh_card(number)


def warm_up(announce: Callable[[], None] | None = None) -> None:
    fresh_card(1)
