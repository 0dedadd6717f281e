"""Steps that place a piece."""

from collections.abc import Iterator

from speeltafel.sudoku.grid import Shape

from .position import Position, candidates_in, members, other_digits
from .step import PIECE_ON, Step


def _single(
    shape: Shape, technique: str, cell: int, digit: int, units: tuple[int, ...], rests_on: int
) -> Step:
    place = (PIECE_ON[shape](digit, cell),)
    return Step(technique, (cell,), (digit,), units, place, rests_on=rests_on, shape=shape)


def full_houses(position: Position) -> Iterator[Step]:
    """The last empty cell of a unit."""
    sets = position.sets
    for unit in sets.blocks_first:
        empty = position.empty & sets.in_unit[unit]
        if empty.bit_count() == 1:
            cell = empty.bit_length() - 1
            yield _single(position.shape, "full-house", cell, position.digits_at(cell)[0], (unit,), 0)


def hidden_singles(position: Position) -> Iterator[Step]:
    """The only place in a unit for a digit."""
    sets = position.sets
    for unit in sets.blocks_first:
        for digit, cells in position.places.items():
            places = cells & sets.in_unit[unit]
            if places.bit_count() == 1:
                elsewhere = candidates_in(sets.in_unit[unit] & ~places, [digit])
                yield _single(
                    position.shape, "hidden-single", places.bit_length() - 1, digit, (unit,), elsewhere
                )


def naked_singles(position: Position) -> Iterator[Step]:
    """The only digit that fits a cell."""
    once = twice = 0
    for cells in position.places.values():
        twice |= once & cells
        once |= cells
    for cell in members(once & ~twice):
        (digit,) = position.digits_at(cell)
        yield _single(
            position.shape, "naked-single", cell, digit, (), candidates_in(1 << cell, other_digits([digit]))
        )
