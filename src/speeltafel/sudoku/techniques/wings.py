"""XY- and XYZ-wings: whatever a pivot cell holds, a digit lands in one of two or three cells."""

from collections.abc import Iterator
from itertools import combinations

from .position import Position, candidates_in, members, other_digits, union
from .step import Step


def wings(position: Position, technique: str, pivot_size: int) -> Iterator[Step]:
    options, sees = position.options, position.sets.sees
    for pivot in (cell for cell, digits in options.items() if len(digits) == pivot_size):
        pairs = [cell for cell in members(sees[pivot] & position.empty) if len(options[cell]) == 2]
        for one, two in combinations(pairs, 2):
            shared = options[one] & options[two]
            if len(shared) != 1 or options[pivot] - shared != options[one] ^ options[two]:
                continue
            (digit,) = shared
            victims = position.places[digit] & sees[one] & sees[two]
            if digit in options[pivot]:
                victims &= sees[pivot]
            if victims:
                cells = (pivot, one, two)
                yield Step(
                    technique,
                    cells,
                    (*(options[one] - shared), *(options[two] - shared), digit),
                    struck=candidates_in(victims, [digit]),
                    rests_on=union(candidates_in(1 << cell, other_digits(options[cell])) for cell in cells),
                    shape=position.shape,
                )
