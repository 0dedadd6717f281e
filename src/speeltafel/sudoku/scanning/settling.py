"""Lets the solver settle what is doubtful, and says which squares a person should still check."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from speeltafel.sudoku.grid import EMPTY
from speeltafel.sudoku.scanning.pixels import Floats, Mask
from speeltafel.sudoku.solver.solving import count_solutions

# Doubt is measured as the logarithm of how much likelier a square's first reading is than another.
_DOUBTFUL, _THINKABLE = 3.0, 9.0
_MOST_TRIES = 200


class Settled(NamedTuple):
    layout: str
    unsure: Mask
    is_proper: bool
    """Whether the layout has exactly one solution."""


def settle(chances: Floats, hidden: Mask) -> Settled:
    """The likeliest layout with one solution, or else just the likeliest.

    `chances` goes by cell and digit, with 0 for empty. In `hidden` cells anything may stand.
    """
    costs = np.log(chances.max(1, keepdims=True) + 1e-12) - np.log(chances + 1e-12)
    first = chances.argmax(1).tolist()
    margins = np.sort(costs, 1)[:, 1]
    unsure = hidden | (margins < _DOUBTFUL)
    # If a digit may just be hidden, inventing one elsewhere to make up for it would only mislead.
    is_explained = hidden.any() and count_solutions(_layout(first)) > 1
    for cost, digits in _readings(first, costs, _DOUBTFUL if is_explained else _THINKABLE):
        if count_solutions(_layout(digits)) == 1:
            # Any other change of about that cost might have been the right one.
            return Settled(_layout(digits), unsure | (margins < cost + 1), True)
    sure_digits = np.where(unsure, 0, first)
    if not count_solutions(_layout(sure_digits.tolist())):
        unsure[:] = True  # even the clear digits contradict each other, so nothing can be trusted
    elif not unsure.any():
        unsure = sure_digits == 0  # a digit is missing, and nothing shows where
    return Settled(_layout(first), unsure | (margins < 1.5 * _DOUBTFUL), False)


def _layout(digits: list[int]) -> str:
    return "".join(str(digit or EMPTY) for digit in digits)


def _readings(first: list[int], costs: Floats, limit: float) -> Iterator[tuple[float, list[int]]]:
    """The first reading and then others, each with its cost, from the cheapest up."""
    changes = sorted(
        (float(costs[cell, digit]), cell, digit)
        for cell, digit in np.argwhere(costs < limit).tolist()
        if digit != first[cell]
    )
    heap: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for _ in range(_MOST_TRIES):
        if not heap or heap[0][0] > limit:
            return
        cost, chosen = heapq.heappop(heap)
        changed = {changes[index][1]: changes[index][2] for index in chosen}
        yield cost, [changed.get(cell, digit) for cell, digit in enumerate(first)]
        # Every set of changes is reached once: by adding the next change, or by putting it in place of the last.
        following = chosen[-1] + 1 if chosen else 0
        if following < len(changes):
            for kept in {chosen, chosen[:-1]}:
                heapq.heappush(
                    heap, (sum(changes[index][0] for index in (*kept, following)), (*kept, following))
                )
