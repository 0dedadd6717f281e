"""Making small cards: take pieces off a full board for as long as singles still lead back to it."""

from random import Random

from speeltafel.sudoku.difficulty.grading import SMALL_GIVENS, needs_only_singles
from speeltafel.sudoku.grid import EMPTY, Shape
from speeltafel.sudoku.making.generator import random_order
from speeltafel.sudoku.solver.arrays import to_cells
from speeltafel.sudoku.solver.small import solutions


def make_small_card(shape: Shape, chance: Random) -> tuple[str, list[str]]:
    """A solution and its four layouts, level 1 first."""
    while True:
        solution = next(solutions(EMPTY * len(shape.cells), lambda _: chance.random()))
        layout, layouts, solved = solution, [], to_cells(solution)
        for cell in random_order(len(solution), chance):
            fewer = layout[:cell] + EMPTY + layout[cell + 1 :]
            if needs_only_singles(to_cells(fewer), solved):
                layout = fewer
                layouts += [layout] * (len(layout) - layout.count(EMPTY) in SMALL_GIVENS[shape.size])
            if len(layouts) == len(SMALL_GIVENS[shape.size]):
                return solution, layouts
