"""A board with its pencil marks.

Sets are the bits of an integer. A set of cells has 81 bits, also on a small board; a set of candidates has 81 for
each digit.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import or_

from speeltafel.sudoku.grid import EMPTY, NINE, Shape, shape_of

DIGITS = range(1, 10)


def members(bits: int) -> Iterator[int]:
    """The numbers in a set, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def set_of(indexes: Iterable[int]) -> int:
    return union(1 << index for index in indexes)


def candidates_in(cells: int, digits: Iterable[int]) -> int:
    """The candidates of each of these digits in each of these cells."""
    return union(cells << 81 * (digit - 1) for digit in digits)


def other_digits(digits: Iterable[int]) -> set[int]:
    return set(DIGITS).difference(digits)


class Sets:
    """What the techniques need to know of a shape."""

    def __init__(self, shape: Shape) -> None:
        self.shape, self.digits = shape, DIGITS[: shape.size]
        lines, blocks = range(2 * shape.size), range(2 * shape.size, 3 * shape.size)
        self.blocks_first = (*blocks, *lines)
        """The units in the order in which people look at them."""
        self.in_unit = in_unit = tuple(map(set_of, shape.units))
        self.sees = tuple(map(set_of, shape.peers))
        self.crossings = [
            (block, line) for block in blocks for line in lines if in_unit[block] & in_unit[line]
        ]
        self.conflicts = {
            81 * (digit - 1) + cell: candidates_in(seen, [digit])
            | candidates_in(1 << cell, other_digits([digit]))
            for digit in self.digits
            for cell, seen in enumerate(self.sees)
        }
        """For each candidate, those that cannot be true together with it."""
        self.unit_choices = {
            candidates_in(cells, [digit]): unit for unit, cells in enumerate(in_unit) for digit in self.digits
        }
        self.choices = [*(candidates_in(1 << cell, self.digits) for cell in shape.cells), *self.unit_choices]
        """The sets of candidates of which exactly one is true: a cell's digits, and a digit's places in a unit."""


sets_of = cache(Sets)
_ALL_CELLS = (1 << 81) - 1


@dataclass(frozen=True)
class Position:
    """A board, as the candidates that are left in its empty cells."""

    candidates: int
    shape: Shape = NINE

    @classmethod
    def of(cls, board: str) -> "Position":
        sets = sets_of(shape_of(board))
        pieces = [81 * (int(mark) - 1) + cell for cell, mark in enumerate(board) if mark != EMPTY]
        gone = union(sets.conflicts[piece] | 1 << piece for piece in pieces)
        return cls(candidates_in((1 << len(board)) - 1, sets.digits) & ~gone, sets.shape)

    @property
    def sets(self) -> Sets:
        return sets_of(self.shape)

    def with_piece(self, cell: int, digit: int) -> "Position":
        candidate = 81 * (digit - 1) + cell
        return self.without(self.sets.conflicts[candidate] | 1 << candidate)

    def without(self, candidates: int) -> "Position":
        return Position(self.candidates & ~candidates, self.shape)

    @cached_property
    def places(self) -> dict[int, int]:
        """For each digit, the cells where it may go."""
        return {digit: self.candidates >> 81 * (digit - 1) & _ALL_CELLS for digit in self.sets.digits}

    @cached_property
    def empty(self) -> int:
        return union(self.places.values())

    @cached_property
    def options(self) -> dict[int, frozenset[int]]:
        """For each empty cell, the digits that may go there."""
        return {cell: frozenset(self.digits_at(cell)) for cell in members(self.empty)}

    def digits_at(self, cell: int) -> list[int]:
        return [digit for digit, cells in self.places.items() if cells >> cell & 1]
