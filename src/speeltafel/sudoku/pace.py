"""Compiled walks through a puzzle, which count what is on offer along the way."""

import numpy as np

from .compiled import Cells, count_bits, helper, kernel
from .offers import (
    BEYOND,
    CELL_UNITS,
    LOCKED,
    NAKED_SINGLE,
    SINGLE_IN_BOX,
    Masks,
    eliminate,
    find_singles,
    lay,
    pencil,
)

# The columns of a moment: empty cells; placements on offer in boxes (full houses too), in lines and as naked
# singles; and the hardest elimination that must come first, 0 if none.
EMPTY_CELLS, IN_BOXES, IN_LINES, NAKED, ELIMINATION = range(5)
MOMENT_SIZE = 5

# How slowly each kind of single is noticed, which sets the order of a walk.
_SLOWNESS = np.array([0, 1, 1, 3, 10])


@helper
def _look(candidates: Masks, scratch: Masks, kinds: Cells, moment: Cells) -> None:
    """Find what is on offer. Where the techniques fail, that is the cells with fewest candidates."""
    hardest = 0
    while hardest < BEYOND and not find_singles(candidates, kinds):
        hardest = max(hardest, eliminate(candidates, scratch))
    if hardest == BEYOND:
        fewest = 9
        for cell in range(81):
            if candidates[cell]:
                fewest = min(fewest, count_bits(candidates[cell]))
        for cell in range(81):
            kinds[cell] = NAKED_SINGLE if count_bits(candidates[cell]) == fewest else 0
    empty = singles = in_boxes = naked = 0
    for cell in range(81):
        empty += candidates[cell] != 0
        singles += kinds[cell] > 0
        in_boxes += (kinds[cell] > 0) & (kinds[cell] <= SINGLE_IN_BOX)
        naked += kinds[cell] == NAKED_SINGLE
    moment[EMPTY_CELLS] = empty
    moment[IN_BOXES] = in_boxes
    moment[IN_LINES] = singles - in_boxes - naked
    moment[NAKED] = naked
    moment[ELIMINATION] = hardest


@kernel
def look(cells: Cells, kinds: Cells, moment: Cells) -> None:
    """What is on offer on a board that is correct and not full."""
    candidates = np.empty(81, np.int64)
    pencil(cells, candidates)
    _look(candidates, np.empty((2, 81), np.int64), kinds, moment)


@helper
def _scramble(value: int) -> int:
    for _round in range(2):
        value = (value ^ value >> 15) * 0x2C1B3C6D + 1 & 0x7FFFFFFF
    return value ^ value >> 15


@helper
def _fingerprint(cells: Cells, solution: Cells, prints: Masks, sums: Masks) -> None:
    """Number the cells by their surroundings, so that a shuffled or transposed puzzle is walked alike."""
    for cell in range(81):
        prints[cell] = cells[cell] > 0
    for _round in range(4):
        for group in range(37):
            sums[group] = 0
        for cell in range(81):
            for kind in range(3):
                sums[CELL_UNITS[cell, kind]] += prints[cell]
            sums[27 + solution[cell]] += prints[cell]
        for cell in range(81):
            lines = _scramble(sums[CELL_UNITS[cell, 0]]) + _scramble(sums[CELL_UNITS[cell, 1]])
            box, digit = _scramble(sums[CELL_UNITS[cell, 2]]), _scramble(sums[27 + solution[cell]])
            prints[cell] = _scramble(prints[cell] + 3 * lines + 5 * box + 7 * digit)


@kernel
def walk(cells: Cells, solution: Cells, moments: Cells) -> None:
    """Solve the puzzle once for each row of `moments`, each in its own order, noting every moment."""
    candidates, prints = np.empty(81, np.int64), np.empty(81, np.int64)
    scratch = np.empty((2, 81), np.int64)
    kinds, board = np.empty(81, np.uint8), np.empty(81, np.uint8)
    _fingerprint(cells, solution, prints, scratch[0])
    for attempt in range(moments.shape[0]):
        for cell in range(81):
            board[cell] = cells[cell]
        pencil(board, candidates)
        for step in range(moments.shape[1]):
            _look(candidates, scratch, kinds, moments[attempt, step])
            chosen, soonest = 0, 1 << 62
            for cell in range(81):
                if kinds[cell]:
                    noticed = _scramble(prints[cell] + attempt * 81 + step) * _SLOWNESS[kinds[cell]]
                    if noticed < soonest:
                        chosen, soonest = cell, noticed
            board[chosen] = solution[chosen]
            lay(candidates, chosen, solution[chosen])
            # A step's effort depends on the board alone, so eliminations are forgotten again.
            if moments[attempt, step, ELIMINATION]:
                pencil(board, candidates)


@kernel
def rounds(cells: Cells, solution: Cells, easiest_only: bool) -> tuple[int, int, float]:
    """Solve in rounds that each lay every single on offer, or every one of the easiest kind.

    Returns the hardest technique, how often the singles ran out, and the smallest share of the empty cells
    that a round had on offer.
    """
    candidates, kinds = np.empty(81, np.int64), np.empty(81, np.uint8)
    scratch, moment = np.empty((2, 81), np.int64), np.empty(MOMENT_SIZE, np.uint8)
    empty = pencil(cells, candidates)
    hardest, stalls, scarcest = 0, 0, 1.0
    while empty and hardest < BEYOND:
        _look(candidates, scratch, kinds, moment)
        stalls += moment[ELIMINATION] >= LOCKED
        scarcest = min(scarcest, (moment[IN_BOXES] + moment[IN_LINES] + moment[NAKED]) / empty)
        kind = NAKED_SINGLE
        for cell in range(81):
            if easiest_only and 0 < kinds[cell] < kind:
                kind = kinds[cell]
        hardest = max(hardest, max(kind, moment[ELIMINATION]))
        for cell in range(81):
            if 0 < kinds[cell] <= kind:
                lay(candidates, cell, solution[cell])
                empty -= 1
    return hardest, stalls, scarcest


@kernel
def always_offers_three(cells: Cells, solution: Cells) -> bool:
    """Whether three singles are on offer in any order of play, until two cells are left.

    A single stays on offer until it is laid. So this holds if the rest can be filled around any two cells.
    """
    candidates, kinds = np.empty(81, np.int64), np.empty(81, np.uint8)
    for one in range(81):
        for two in range(one):
            if cells[one] or cells[two]:
                continue
            empty = pencil(cells, candidates)
            while empty > 2:
                find_singles(candidates, kinds)
                before = empty
                for cell in range(81):
                    if kinds[cell] and cell != one and cell != two:
                        lay(candidates, cell, solution[cell])
                        empty -= 1
                if empty == before:
                    return False
    return True
