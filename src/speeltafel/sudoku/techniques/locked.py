"""Locked candidates: a digit's places in one unit all lie where it crosses another."""

from collections.abc import Iterator

from .position import Position, candidates_in, members
from .step import Step


def locked_candidates(position: Position) -> Iterator[Step]:
    in_unit, pointing = position.sets.in_unit, position.sets.crossings
    for home, crossing in pointing + [(line, block) for block, line in pointing]:
        elsewhere, beyond = in_unit[home] & ~in_unit[crossing], in_unit[crossing] & ~in_unit[home]
        for digit, cells in position.places.items():
            if not cells & elsewhere and cells & in_unit[home] and cells & beyond:
                yield Step(
                    "locked-candidates",
                    tuple(members(cells & in_unit[home])),
                    (digit,),
                    (home, crossing),
                    struck=candidates_in(cells & beyond, [digit]),
                    rests_on=candidates_in(in_unit[home] & ~cells, [digit]),
                    shape=position.shape,
                )
