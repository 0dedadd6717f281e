"""Simple colouring: units with two places for a digit split those into two groups, one of them true."""

from collections.abc import Iterator

from speeltafel.sudoku.grid import Shape

from .position import Position, candidates_in, members, union
from .step import Piece, Step


def simple_colouring(position: Position, within: int = -1) -> Iterator[Step]:
    """The steps that follow from colouring one digit's places in turn. With `within`, only those cells are coloured."""
    sets = position.sets

    def seen_from(cells: int) -> int:
        return union(sets.sees[cell] for cell in members(cells))

    for digit, places in position.places.items():
        units = [
            unit for unit in sets.in_unit if (unit & places).bit_count() == 2 and not unit & places & ~within
        ]
        left = places & union(units)
        while left:
            groups = _two_groups(left & -left, [unit & places for unit in units])
            linked = union(groups)
            left &= ~linked
            rests_on = candidates_in(union(unit for unit in units if unit & linked) & ~places, [digit])
            for one, two in groups, groups[::-1]:
                if one & seen_from(one):
                    yield _step(sets.shape, "colour-clash", digit, one, two, one, rests_on)
            if victims := places & ~linked & seen_from(groups[0]) & seen_from(groups[1]):
                yield _step(sets.shape, "colour-trap", digit, *groups, victims, rests_on)


def _two_groups(start: int, links: list[int]) -> tuple[int, int]:
    one, two = start, 0
    while True:
        grown_two = two | union(link & ~one for link in links if link & one)
        grown_one = one | union(link & ~grown_two for link in links if link & grown_two)
        if (grown_one, grown_two) == (one, two):
            return one, two
        one, two = grown_one, grown_two


def _step(shape: Shape, variant: str, digit: int, one: int, two: int, victims: int, rests_on: int) -> Step:
    return Step(
        "simple-colouring",
        tuple(members(one | two)),
        (digit,),
        lines=tuple(tuple(Piece(digit, cell) for cell in members(group)) for group in (one, two)),
        struck=candidates_in(victims, [digit]),
        rests_on=rests_on,
        variant=variant,
        shape=shape,
    )
