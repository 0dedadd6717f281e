"""Pairs, triples and quads: some cells of a unit and as many digits belong together."""

from collections.abc import Iterator
from itertools import combinations

from .position import Position, candidates_in, members, other_digits, set_of, union
from .step import Step

_NAMES = {2: "pair", 3: "triple", 4: "quad"}


def closed_groups(options: dict[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each group of `size` keys whose sets have only `size` members between them, with those members."""
    small = [key for key, bits in options.items() if 0 < bits.bit_count() <= size]
    for group in combinations(small, size):
        together = union([options[key] for key in group])
        if together.bit_count() == size:
            yield group, together


def naked_subsets(position: Position, size: int) -> Iterator[Step]:
    """Cells that have room for only so many digits keep those from the rest of the unit."""
    options = {cell: set_of(digits) for cell, digits in position.options.items()}
    for unit in position.sets.blocks_first:
        whole = position.sets.in_unit[unit]
        in_unit = {cell: options[cell] for cell in members(position.empty & whole)}
        for cells, together in closed_groups(in_unit, size):
            digits = tuple(members(together))
            if struck := position.candidates & candidates_in(whole & ~set_of(cells), digits):
                rests_on = candidates_in(set_of(cells), other_digits(digits))
                name = f"naked-{_NAMES[size]}"
                yield Step(
                    name,
                    cells,
                    digits,
                    (unit,),
                    struck=struck,
                    rests_on=rests_on,
                    variant="naked",
                    shape=position.shape,
                )


def hidden_subsets(position: Position, size: int) -> Iterator[Step]:
    """Digits that fit in only so many cells of a unit leave no room there for others."""
    for unit in position.sets.blocks_first:
        whole = position.sets.in_unit[unit]
        in_unit = {digit: cells & whole for digit, cells in position.places.items()}
        for digits, places in closed_groups(in_unit, size):
            if struck := position.candidates & candidates_in(places, other_digits(digits)):
                rests_on = candidates_in(whole & ~places, digits)
                name, cells = f"hidden-{_NAMES[size]}", tuple(members(places))
                yield Step(
                    name,
                    cells,
                    digits,
                    (unit,),
                    struck=struck,
                    rests_on=rests_on,
                    variant="hidden",
                    shape=position.shape,
                )
