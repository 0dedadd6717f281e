"""Slow and plain versions of what the engine does fast, and some puzzles to try it on."""

from functools import cache
from random import Random

from speeltafel import sudoku
from speeltafel.sudoku.grid import PEERS, UNITS

EMPTY_GRID = "." * 81
BEYOND_SINGLES = "....36...1....3.2..1..5.1......2...5"
"""A 6×6 with one solution, which none of our own cards would be."""
TWO_ONES_IN_A_ROW = "11" + "." * 79


def candidates(board):
    return {
        cell: set("123456789") - {board[peer] for peer in PEERS[cell]}
        for cell in range(81)
        if board[cell] == "."
    }


def with_piece(board, cell, digit):
    return f"{board[:cell]}{digit}{board[cell + 1 :]}"


def singles(board):
    """From cell to digit."""
    options = candidates(board)
    found = {cell: min(digits) for cell, digits in options.items() if len(digits) == 1}
    for unit in UNITS:
        for digit in "123456789":
            places = [cell for cell in unit if digit in options.get(cell, ())]
            if len(places) == 1:
                found[places[0]] = digit
    return found


def after_singles(board):
    while found := singles(board):
        board = "".join(found.get(cell, mark) for cell, mark in enumerate(board))
    return board


def count_by_backtracking(board):
    options = candidates(board)
    if not options:
        return int(all(len({board[cell] for cell in unit}) == 9 for unit in UNITS))
    cell = min(options, key=lambda cell: len(options[cell]))
    return sum(count_by_backtracking(with_piece(board, cell, digit)) for digit in options[cell])


def is_part_of(layout, fuller):
    return all(mark in (".", other) for mark, other in zip(layout, fuller, strict=True))


def disguised(layout, chance: Random):
    """The same puzzle with its digits, bands, stacks and their lines shuffled, and perhaps transposed."""
    rows, columns = (
        [3 * band + line for band in chance.sample(range(3), 3) for line in chance.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = chance.choice([(9, 1), (1, 9)])
    moved = "".join(layout[down * row + across * column] for row in rows for column in columns)
    return moved.translate(str.maketrans("123456789", "".join(chance.sample("123456789", 9))))


@cache
def puzzles(level, count=20):
    return tuple(sudoku.generate(level, count, seed=level))
