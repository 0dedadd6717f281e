"""A card at every number of pieces, and a fresh layout of any effort."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from .cards import fresh_card
from .grading import rate
from .grid import EMPTY
from .solving import solve

_FEWEST_EMPTY = 4
# Near the top one piece can halve the effort, so there the gentlest of a few is taken.
_CHOICES_ABOVE_EFFORT, _CHOICES = 200, 4
_CARDS_TO_TRY, _NEAR_ENOUGH = 12, 0.05


class Rung(NamedTuple):
    layout: str
    level: int
    effort: float


@lru_cache(maxsize=64)
def ladder(layouts: tuple[str, ...]) -> tuple[Rung, ...]:
    """From a card's hardest layout, through the others, to a nearly full board: each rung has one piece more."""
    solution = solve(layouts[0])
    order = Random(solution).sample(range(81), 81)
    rungs = [_rung(layouts[-1])]
    for easier in (*reversed(layouts[:-1]), solution):
        while (top := rungs[-1]).layout.count(EMPTY) > _FEWEST_EMPTY:
            lacking = [cell for cell in order if top.layout[cell] != easier[cell]]
            if not lacking:
                break
            tried = lacking[: _CHOICES if top.effort > _CHOICES_ABOVE_EFFORT else 1]
            choices = [_rung(top.layout[:cell] + solution[cell] + top.layout[cell + 1 :]) for cell in tried]
            rungs.append(max(choices, key=lambda rung: rung.effort))
    return tuple(rungs)


def _nearest(rungs: Sequence[Rung], effort: float) -> Rung:
    return min(rungs, key=lambda rung: max(rung.effort / effort, effort / rung.effort))


def cut_to_effort(effort: float, seed: int | None = None) -> Rung:
    """A fresh layout as near to this effort as a few cards offer, and never beyond level 4."""
    chance, rungs = Random(seed), list[Rung]()
    for _ in range(_CARDS_TO_TRY):
        rungs += ladder(fresh_card(chance.getrandbits(63)).layouts)
        if abs(_nearest(rungs, effort).effort / effort - 1) <= _NEAR_ENOUGH:
            break
    return _nearest(rungs, effort)


def _rung(layout: str) -> Rung:
    return Rung(layout, *rate(layout))
