"""How hard a puzzle is, and which placements can be found next. Numba is loaded on first use."""

from typing import TYPE_CHECKING, NamedTuple

from speeltafel.sudoku.explaining import explain
from speeltafel.sudoku.grid import EMPTY, NINE, shape_of
from speeltafel.sudoku.solver.solving import solve
from speeltafel.sudoku.techniques import BEYOND_TECHNIQUES, TECHNIQUES

if TYPE_CHECKING:
    from speeltafel.sudoku.solver.arrays import Cells

BEYOND_THE_BOX = "beyond-the-box"

SMALL_GIVENS = {4: (12, 10, 8, 6), 6: (24, 20, 16, 12)}
"""The pieces on a small card at each level. Singles solve them all, so the pieces alone set the level."""

# The smallest share of the empty cells that every round of singles must fill.
_LEVEL_1_SHARE = 1 / 2
_LEVEL_2_SHARE = 1 / 8

# By their numbers in fast_techniques.py, which tells hidden singles in blocks from those in lines.
_TECHNIQUE_IDS = ("", *TECHNIQUES[:2], *TECHNIQUES[1:8], BEYOND_THE_BOX)


class Rating(NamedTuple):
    level: int
    effort: float


class Grade(NamedTuple):
    level: int
    """1 to 4, or 5 for a puzzle that takes more than triples, or on a small card more than singles."""
    effort: float
    """About how many seconds a practised person takes."""
    hardest: str | None
    """The hardest technique needed; `beyond` if all of them are not enough; None for a full board."""


class Offer(NamedTuple):
    """A placement that can be found on the board as it is."""

    cell: int
    digit: int
    technique: str
    """The single that places it, or the hardest elimination that must come first."""


class Offers(NamedTuple):
    """All placements that can be found on a board."""

    placements: tuple[Offer, ...]
    """The easiest to notice come first."""
    effort: float
    """About how many seconds it takes to find and lay one of them."""


def level_of(cells: "Cells", solution: "Cells") -> int:
    """The level, 1 to 5, as the table in docs/sudoku.md defines it."""
    from speeltafel.sudoku.difficulty.fast_techniques import BEYOND, LOCKED
    from speeltafel.sudoku.difficulty.simulation import solve_in_rounds

    hardest, stalls, scarcest = solve_in_rounds(cells, solution, False)
    if hardest == BEYOND:
        return 5
    if hardest > LOCKED or stalls > 1:
        return 4
    if stalls or scarcest < _LEVEL_2_SHARE:
        return 3
    return 2 if scarcest < _LEVEL_1_SHARE else 1


def _small_level(layout: str, cells: "Cells", solution: "Cells") -> int:
    if not needs_only_singles(cells, solution):
        return 5
    pieces = len(layout) - layout.count(EMPTY) - layout.count("0")
    return 1 + sum(pieces < givens for givens in SMALL_GIVENS[shape_of(layout).size][:-1])


def needs_only_singles(cells: "Cells", solution: "Cells") -> bool:
    """Whether singles lead from the cells to the solution, which is then the only one."""
    from speeltafel.sudoku.difficulty.simulation import solve_in_rounds

    _, stalls, _ = solve_in_rounds(cells, solution, False)
    return not stalls


def _cells_and_solution(layout: str) -> tuple["Cells", "Cells"]:
    from speeltafel.sudoku.solver.arrays import to_cells

    solution = solve(layout)
    return to_cells(layout), to_cells(solution)


def rate(layout: str) -> Rating:
    """Level and effort alone: quick for any puzzle. Raises as `solve` does."""
    from speeltafel.sudoku.difficulty.effort import puzzle_seconds

    puzzle = _cells_and_solution(layout)
    level = level_of(*puzzle) if shape_of(layout) is NINE else _small_level(layout, *puzzle)
    return Rating(level, puzzle_seconds(*puzzle))


def grade(layout: str) -> Grade:
    """Level, effort and the hardest technique needed. Raises as `solve` does."""
    from speeltafel.sudoku.difficulty.simulation import solve_in_rounds

    level, effort = rate(layout)
    if level < 5:
        hardest, _, _ = solve_in_rounds(*_cells_and_solution(layout), True)
        return Grade(level, effort, _TECHNIQUE_IDS[hardest] or None)
    solved, steps = explain(layout)
    if not solved:
        return Grade(level, effort, BEYOND_TECHNIQUES)
    return Grade(level, effort, max((step.technique for step in steps), key=TECHNIQUES.index))


def on_offer(board: str) -> Offers:
    """The placements that can be found next on a correct board, and the effort of that step.

    Eliminations count only when there is no single. Where triples are not enough, the cells with
    fewest candidates are offered as `beyond-the-box`. Raises as `solve` does.
    """
    import numpy as np

    from speeltafel.sudoku.difficulty.effort import step_seconds
    from speeltafel.sudoku.difficulty.simulation import COUNTS_A_STEP, ELIMINATION, count_next
    from speeltafel.sudoku.solver.arrays import spots

    cells, solution = _cells_and_solution(board)
    if EMPTY not in board and "0" not in board:
        return Offers((), 0.0)
    kinds, counts = np.empty(81, np.uint8), np.empty(COUNTS_A_STEP, np.uint8)
    count_next(cells, kinds, counts)
    if (shape := shape_of(board)) is not NINE:
        kinds, solution = kinds[spots(shape)], solution[spots(shape)]
    first, digits = int(counts[ELIMINATION]), solution.tolist()
    found = sorted((kind, cell) for cell, kind in enumerate(kinds.tolist()) if kind)
    placements = tuple(Offer(cell, digits[cell], _TECHNIQUE_IDS[first or kind]) for kind, cell in found)
    return Offers(placements, float(step_seconds(counts)))
