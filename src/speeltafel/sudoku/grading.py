"""Levels, effort, and what is on offer on a board. Numba is loaded on first use."""

from typing import TYPE_CHECKING, NamedTuple

from .explaining import explain
from .grid import EMPTY
from .solving import solve
from .techniques import BEYOND_TECHNIQUES, TECHNIQUES

if TYPE_CHECKING:
    from .compiled import Cells

BEYOND_THE_BOX = "beyond-the-box"

# The smallest share of the empty cells that every round of singles has on offer.
_LEVEL_1_SHARE = 1 / 2
_LEVEL_2_SHARE = 1 / 8

# By their numbers in offers.py, which tells hidden singles in boxes from those in lines.
_TECHNIQUE_IDS = ("", *TECHNIQUES[:2], *TECHNIQUES[1:8], BEYOND_THE_BOX)


class Rating(NamedTuple):
    level: int
    effort: float


class Grade(NamedTuple):
    level: int
    """1 to 4, or 5 for a puzzle beyond the box."""
    effort: float
    """About how many seconds a practised person takes."""
    hardest: str | None
    """The hardest technique needed; `beyond` if all of them are not enough; None for a full board."""


class Offer(NamedTuple):
    cell: int
    digit: int
    technique: str
    """The single that places it, or the hardest elimination that must come first."""


class Offers(NamedTuple):
    placements: tuple[Offer, ...]
    """The easiest to notice come first."""
    effort: float
    """About how many seconds it takes to find and lay one of them."""


def level_of(cells: "Cells", solution: "Cells") -> int:
    from .offers import BEYOND, LOCKED
    from .pace import rounds

    hardest, stalls, scarcest = rounds(cells, solution, False)
    if hardest == BEYOND:
        return 5
    if hardest > LOCKED or stalls > 1:
        return 4
    if stalls or scarcest < _LEVEL_2_SHARE:
        return 3
    return 2 if scarcest < _LEVEL_1_SHARE else 1


def _cells_and_solution(layout: str) -> tuple["Cells", "Cells"]:
    from .compiled import to_cells

    solution = solve(layout)
    return to_cells(layout), to_cells(solution)


def rate(layout: str) -> Rating:
    """Level and effort alone: quick for any puzzle. Raises as `solve` does."""
    from .effort import puzzle_seconds

    puzzle = _cells_and_solution(layout)
    return Rating(level_of(*puzzle), puzzle_seconds(*puzzle))


def grade(layout: str) -> Grade:
    """Level, effort and the hardest technique needed. Raises as `solve` does."""
    from .pace import rounds

    level, effort = rate(layout)
    if level < 5:
        hardest, _, _ = rounds(*_cells_and_solution(layout), True)
        return Grade(level, effort, _TECHNIQUE_IDS[hardest] or None)
    solved, steps = explain(layout)
    if not solved:
        return Grade(level, effort, BEYOND_TECHNIQUES)
    return Grade(level, effort, max((step.technique for step in steps), key=TECHNIQUES.index))


def on_offer(board: str) -> Offers:
    """The placements that can be found next on a correct board, and the effort of that step.

    Eliminations count only when there is no single. Where the box's techniques give nothing, the cells with
    fewest candidates are offered as `beyond-the-box`. Raises as `solve` does.
    """
    import numpy as np

    from .effort import step_seconds
    from .pace import ELIMINATION, MOMENT_SIZE, look

    cells, solution = _cells_and_solution(board)
    if EMPTY not in board and "0" not in board:
        return Offers((), 0.0)
    kinds, moment = np.empty(81, np.uint8), np.empty(MOMENT_SIZE, np.uint8)
    look(cells, kinds, moment)
    first, digits = int(moment[ELIMINATION]), solution.tolist()
    found = sorted((kind, cell) for cell, kind in enumerate(kinds.tolist()) if kind)
    placements = tuple(Offer(cell, digits[cell], _TECHNIQUE_IDS[first or kind]) for kind, cell in found)
    return Offers(placements, float(step_seconds(moment)))
