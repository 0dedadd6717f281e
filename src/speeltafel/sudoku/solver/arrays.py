"""A board as the array that the compiled code takes.

That is always 9×9. A small board lies on it with each block in the corner of a large one, and the cells around are
filled with digits that it does not have. So the compiled techniques serve every size.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from speeltafel.sudoku.grid import NINE, Shape, shape_of

Cells = NDArray[np.uint8]
"""A board as 81 digits, 0 for an empty cell."""

_TO_DIGITS = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")


@cache
def spots(shape: Shape) -> list[int]:
    """Where each cell of a board lies in the array."""
    rows, columns = (
        [line // block * 3 + line % block for line in range(shape.size)]
        for block in (shape.block_rows, shape.block_columns)
    )
    return [9 * row + column for row in rows for column in columns]


@cache
def _surround(shape: Shape) -> Cells:
    """Each row of the small board gets every digit that it lacks, so that none of those is ever a candidate."""
    cells = np.full((9, 9), 9, np.uint8)
    cells[:, sorted(set(range(9)) - set(spots(shape)))] = range(shape.size + 1, 10)
    return cells.ravel()


def to_cells(layout: str) -> Cells:
    """The digits of a well-formed layout."""
    digits, shape = (
        np.frombuffer(bytearray(layout, "ascii").translate(_TO_DIGITS), np.uint8),
        shape_of(layout),
    )
    if shape is NINE:
        return digits
    cells = _surround(shape).copy()
    cells[spots(shape)] = digits
    return cells


def to_layout(cells: Cells) -> str:
    return cells.tobytes().translate(_TO_TEXT).decode("ascii")
