"""Making puzzles: dig the hardest layout out of a full board, then give pieces back for the easier ones."""

from random import Random

import numpy as np

from .compiled import Cells, to_layout
from .effort import puzzle_seconds
from .grading import level_of
from .pace import always_offers_three
from .search import dig, fill

GIVENS = {1: range(43, 48), 2: range(35, 40), 3: range(29, 33), 4: range(24, 29), 5: range(22, 29)}
# Each level of a card takes at least this many times the effort of the one below.
EFFORT_STEP = 1.2

_DIGS_FOR_A_SOLUTION = 20
_TRIES_FOR_A_LEVEL = 30


# Only `Random.random` is promised to stay the same from one Python to the next, so nothing else is used.
def _below(bound: int, chance: Random) -> int:
    return int(chance.random() * bound)


def _shuffled_cells(chance: Random) -> Cells:
    return np.argsort([chance.random() for _ in range(81)], kind="stable").astype(np.uint8)


def _some_givens(level: int, chance: Random) -> int:
    return GIVENS[level][_below(len(GIVENS[level]), chance)]


def _fits(level: int, cells: Cells, solution: Cells) -> bool:
    return level_of(cells, solution) == level and (level > 1 or always_offers_three(cells, solution))


def _dig_puzzle(level: int, chance: Random) -> tuple[Cells, Cells]:
    solution = np.empty(81, np.uint8)
    while True:
        fill(_shuffled_cells(chance), np.array([_below(9, chance) for _ in range(81)], np.uint8), solution)
        for _ in range(_DIGS_FOR_A_SOLUTION):
            cells = solution.copy()
            left = dig(cells, _shuffled_cells(chance), _some_givens(level, chance))
            if left in GIVENS[level] and _fits(level, cells, solution):
                return cells, solution


def _ease(harder: Cells, solution: Cells, level: int, chance: Random) -> Cells | None:
    most_effort = puzzle_seconds(harder, solution) / EFFORT_STEP
    for _ in range(_TRIES_FOR_A_LEVEL):
        order = _shuffled_cells(chance)
        added = order[harder[order] == 0][: _some_givens(level, chance) - np.count_nonzero(harder)]
        cells = harder.copy()
        cells[added] = solution[added]
        if _fits(level, cells, solution) and puzzle_seconds(cells, solution) <= most_effort:
            return cells
    return None


def make_layout(level: int, chance: Random) -> str:
    return to_layout(_dig_puzzle(level, chance)[0])


def make_card(chance: Random) -> tuple[str, list[str]]:
    """A solution and its four layouts, level 1 first."""
    while True:
        hardest, solution = _dig_puzzle(4, chance)
        layouts = [hardest]
        for level in (3, 2, 1):
            easier = _ease(layouts[0], solution, level, chance)
            if easier is None:
                break
            layouts.insert(0, easier)
        else:
            return to_layout(solution), [to_layout(cells) for cells in layouts]
