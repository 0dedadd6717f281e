"""A sudoku board, from the rules alone. Nothing in this folder imports the product."""

from contextlib import contextmanager
from functools import cache

# These are filled in place, so that `sized` changes them for every module that has imported them.
CELLS, ROWS, COLUMNS, UNITS, SEES, DIGITS = [], [], [], [], [], set()


def _lay_out(size):
    high, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[size]
    CELLS[:] = range(size * size)
    ROWS[:] = [{size * row + column for column in range(size)} for row in range(size)]
    COLUMNS[:] = [{size * row + column for row in range(size)} for column in range(size)]
    blocks = [
        {size * (top + row) + left + column for row in range(high) for column in range(wide)}
        for top in range(0, size, high)
        for left in range(0, size, wide)
    ]
    UNITS[:] = ROWS + COLUMNS + blocks
    SEES[:] = [set().union(*(unit for unit in UNITS if cell in unit)) - {cell} for cell in CELLS]
    DIGITS.clear()
    DIGITS.update(range(1, size + 1))


_lay_out(9)


@contextmanager
def sized(size):
    """Within this block the board is of that size. Outside it, it is 9×9."""
    _lay_out(size)
    try:
        yield
    finally:
        _lay_out(9)


def read(layout):
    """A digit for each cell, 0 for an empty one."""
    return [int(mark) if mark.isdigit() else 0 for mark in layout]


def cell_named(name):
    return len(ROWS) * (int(name[1]) - 1) + int(name[3]) - 1


def placement(move):
    """The digit and the cell of a `place`; None for any other move."""
    verb, *rest = move.split()
    return (int(rest[0]), cell_named(rest[1])) if verb == "place" else None


def units_with(*cells):
    return [number for number, unit in enumerate(UNITS) if unit >= set(cells)]


def gaps(board, unit):
    return [cell for cell in sorted(UNITS[unit]) if not board[cell]]


def candidates(board):
    return {cell: DIGITS - {board[other] for other in SEES[cell]} for cell in CELLS if not board[cell]}


def places(options, digit, cells):
    return {cell for cell in cells if digit in options.get(cell, ())}


def singles(options):
    """The (digit, cell) of each only choice and each only place."""
    found = {(min(digits), cell) for cell, digits in options.items() if len(digits) == 1}
    spots = ((digit, places(options, digit, unit)) for unit in UNITS for digit in DIGITS)
    return found | {(digit, min(cells)) for digit, cells in spots if len(cells) == 1}


@cache
def solution_of(layout):
    return _solved(read(layout), candidates(read(layout)))


def _solved(board, options):
    if not options:
        return board
    cell = min(options, key=lambda cell: len(options[cell]))
    for digit in options[cell]:
        left = {
            c: digits - {digit} if c in SEES[cell] else digits for c, digits in options.items() if c != cell
        }
        if solved := _solved([*board[:cell], digit, *board[cell + 1 :]], left):
            return solved
    return None
