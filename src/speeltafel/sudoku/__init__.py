"""A sudoku toolkit: solve, grade, explain, hint, generate, and read puzzle files and photos. See docs/sudoku.md.

A layout is 81 characters (36 or 16 for a small card), row by row, with `.` or `0` for an empty cell. Importing this
package is cheap: Numba and NumPy are loaded by the first call that needs them. Everything may be called from several
threads.
"""

from collections.abc import Callable

from speeltafel.compiled import announcing
from speeltafel.sudoku.difficulty.grading import Grade, Offer, Offers, Rating, grade, on_offer, rate
from speeltafel.sudoku.explaining import Explanation, explain
from speeltafel.sudoku.files import PuzzleFileError, parse_puzzles, read_puzzles
from speeltafel.sudoku.making.cards import Card, card, fresh_card, generate
from speeltafel.sudoku.notebook import Layout
from speeltafel.sudoku.scanning import Scan, scan
from speeltafel.sudoku.solver.solving import (
    NO_SOLUTION,
    SEVERAL_SOLUTIONS,
    NoSolution,
    SeveralSolutions,
    count_solutions,
    solve,
    solve_many,
)
from speeltafel.sudoku.teaching.hints import Hint, hint
from speeltafel.sudoku.teaching.page import Page
from speeltafel.sudoku.techniques import TECHNIQUES
from speeltafel.sudoku.techniques.step import Piece, Step

__all__ = [
    "NO_SOLUTION",
    "SEVERAL_SOLUTIONS",
    "TECHNIQUES",
    "Card",
    "Explanation",
    "Grade",
    "Hint",
    "Layout",
    "NoSolution",
    "Offer",
    "Offers",
    "Page",
    "Piece",
    "PuzzleFileError",
    "Rating",
    "Scan",
    "SeveralSolutions",
    "Step",
    "card",
    "count_solutions",
    "explain",
    "fresh_card",
    "generate",
    "grade",
    "hint",
    "on_offer",
    "parse_puzzles",
    "rate",
    "read_puzzles",
    "scan",
    "solve",
    "solve_many",
    "warm_up",
]


def warm_up(announce: Callable[[], None] | None = None) -> None:
    """Load the compiled code, or compile it. Calls `announce` first if it must compile."""
    with announcing(announce):
        on_offer(fresh_card(seed=0).layouts[0])
