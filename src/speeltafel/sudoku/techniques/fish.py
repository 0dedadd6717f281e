"""X-wing, swordfish and jellyfish: in some rows a digit fits in only as many columns, or the reverse."""

from collections.abc import Iterator

from .position import Position, candidates_in, members, set_of, union
from .step import Step
from .subsets import closed_groups

_NAMES = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}


def fish(position: Position, size: int) -> Iterator[Step]:
    in_unit, side = position.sets.in_unit, position.shape.size
    rows, columns = range(side), range(side, 2 * side)
    for digit, places in position.places.items():
        for lines, across in (rows, columns), (columns, rows):
            crossed = {
                line: set_of(other for other in across if places & in_unit[line] & in_unit[other])
                for line in lines
            }
            for base, cover in closed_groups(crossed, size):
                in_base = union(in_unit[line] for line in base)
                in_cover = union(in_unit[line] for line in members(cover))
                if victims := places & in_cover & ~in_base:
                    yield Step(
                        _NAMES[size],
                        tuple(members(places & in_base)),
                        (digit,),
                        (*base, *members(cover)),
                        struck=candidates_in(victims, [digit]),
                        rests_on=candidates_in(in_base & ~places, [digit]),
                        variant="fish",
                        shape=position.shape,
                    )
