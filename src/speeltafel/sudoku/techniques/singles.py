"""Steps that place a piece."""

from collections.abc import Iterator

from .position import IN_UNIT, UNITS_BLOCKS_FIRST, Position, candidates_in, members, other_digits
from .step import Piece, Step


def _single(technique: str, cell: int, digit: int, units: tuple[int, ...], rests_on: int) -> Step:
    return Step(technique, (cell,), (digit,), units, place=(Piece(digit, cell),), rests_on=rests_on)


def full_houses(position: Position) -> Iterator[Step]:
    """The last empty cell of a unit."""
    for unit in UNITS_BLOCKS_FIRST:
        empty = position.empty & IN_UNIT[unit]
        if empty.bit_count() == 1:
            cell = empty.bit_length() - 1
            yield _single("full-house", cell, position.digits_at(cell)[0], (unit,), 0)


def hidden_singles(position: Position) -> Iterator[Step]:
    """The only place in a unit for a digit."""
    for unit in UNITS_BLOCKS_FIRST:
        for digit, cells in position.places.items():
            places = cells & IN_UNIT[unit]
            if places.bit_count() == 1:
                elsewhere = candidates_in(IN_UNIT[unit] & ~places, [digit])
                yield _single("hidden-single", places.bit_length() - 1, digit, (unit,), elsewhere)


def naked_singles(position: Position) -> Iterator[Step]:
    """The only digit that fits a cell."""
    once = twice = 0
    for cells in position.places.values():
        twice |= once & cells
        once |= cells
    for cell in members(once & ~twice):
        (digit,) = position.digits_at(cell)
        yield _single("naked-single", cell, digit, (), candidates_in(1 << cell, other_digits([digit])))
