"""Solving a small card, for which plain Python is quick enough. Sets of candidates are the bits of an integer."""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from operator import or_

from speeltafel.sudoku.grid import EMPTY, Shape, shape_of


@cache
def _tables(shape: Shape) -> tuple[list[int], list[int]]:
    """The sets of candidates of which exactly one is true, and for each candidate all that share a set with it."""
    digits = range(shape.size)
    choices = [sum(1 << cell * shape.size + digit for digit in digits) for cell in shape.cells]
    choices += [
        sum(1 << cell * shape.size + digit for cell in unit) for unit in shape.units for digit in digits
    ]
    rivals = [
        reduce(or_, (choice for choice in choices if choice >> one & 1)) for one in range(shape.size**3)
    ]
    return choices, rivals


def solutions(layout: str, order: Callable[[int], float] = float) -> Iterator[str]:
    """Every solution of a well-formed layout. Where there is a choice, `order` sorts the candidates to try."""
    shape = shape_of(layout)
    (all_choices, rivals), size = _tables(shape), shape.size

    def fill(choices: list[int], left: int, laid: int) -> Iterator[str]:
        choices = [choice for choice in choices if not choice & laid]
        if not choices:
            yield "".join(str((laid >> cell * size & (1 << size) - 1).bit_length()) for cell in shape.cells)
            return
        fewest, options = min((choice & left for choice in choices), key=int.bit_count), []
        while fewest:
            options.append(fewest.bit_length() - 1)
            fewest ^= 1 << options[-1]
        for candidate in sorted(options, key=order):
            yield from fill(choices, left & ~rivals[candidate], laid | 1 << candidate)

    givens = [cell * size + int(piece) - 1 for cell, piece in enumerate(layout) if piece != EMPTY]
    laid = sum(1 << given for given in givens)
    if all(rivals[given] & laid == 1 << given for given in givens):
        yield from fill(all_choices, ~reduce(or_, (rivals[given] for given in givens), 0), laid)
