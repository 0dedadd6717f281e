"""How long a step takes a person."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .compiled import Cells
from .offers import LOCKED
from .pace import ELIMINATION, EMPTY_CELLS, IN_BOXES, IN_LINES, MOMENT_SIZE, NAKED, walk

_WALKS = 12
# Set by judgement: the human times have too few puzzles that need eliminations to tell these apart.
_EXTRA_FOR_EACH_HARDER_ELIMINATION = 0.1


class Model(NamedTuple):
    """Seconds for a step = lay + search * empty cells / (singles on offer, weighted, + stuck)."""

    lay: float
    search: float
    in_line: float
    naked: float
    stuck: float


# Fitted by benchmarks/sudoku_effort.py. Seeded cards depend on these, as their levels must differ in effort.
MODEL = Model(lay=3.05, search=0.55, in_line=0.368, naked=0.05, stuck=0.157)


def step_seconds(moments: Cells, model: Model = MODEL) -> NDArray[np.float64]:
    """The effort of the step after each moment."""
    counts = moments.T.astype(np.float64)
    singles = counts[IN_BOXES] + model.in_line * counts[IN_LINES] + model.naked * counts[NAKED]
    on_offer = singles * (counts[ELIMINATION] == 0) + model.stuck
    hardness = 1 + _EXTRA_FOR_EACH_HARDER_ELIMINATION * np.maximum(counts[ELIMINATION] - LOCKED, 0)
    return np.asarray(model.lay + model.search * counts[EMPTY_CELLS] * hardness / on_offer).T


def walked_moments(cells: Cells, solution: Cells) -> Cells:
    """The moments of several solves of one puzzle: walks by steps by `MOMENT_SIZE`."""
    moments = np.empty((_WALKS, 81 - np.count_nonzero(cells), MOMENT_SIZE), np.uint8)
    walk(cells, solution, moments)
    return moments


def puzzle_seconds(cells: Cells, solution: Cells) -> float:
    """The sum of the steps' efforts, averaged over the walks."""
    # Whole milliseconds add up the same on every platform.
    milliseconds = (step_seconds(walked_moments(cells, solution)) * 1000).astype(np.int64)
    return round(int(milliseconds.sum()) / (1000 * _WALKS), 1)
