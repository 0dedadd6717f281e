"""Grids that are no puzzle of their own: the solution of the one before, or someone's progress in it."""

from collections.abc import Iterable, Iterator

from speeltafel.sudoku.grid import EMPTY, clashing_cells, extends

from .marks import PENCILLED, as_layout


def solves(grid: str, layout: str) -> bool:
    return EMPTY not in grid and EMPTY in layout and extends(grid, layout) and not clashing_cells(grid)


def without_solutions(batches: Iterable[list[str]]) -> Iterator[list[str]]:
    """Leave out each full grid that solves the puzzle just before it."""
    last = ""
    for batch in filter(None, batches):
        pairs = zip([last, *batch], batch, strict=False)
        yield [layout for before, layout in pairs if EMPTY in layout or not solves(layout, before)]
        last = batch[-1]


def without_progress(grids: list[str]) -> list[str]:
    """The layouts of grids as written. Simple Sudoku copies a puzzle, perhaps its state, and its candidates."""
    layouts: list[str] = []
    for grid in grids:
        layout = as_layout(grid)
        if PENCILLED not in grid or not layouts or not extends(layout, layouts[-1]):
            layouts.append(layout)
        elif len(layouts) > 1 and layouts[-1] != layouts[-2] and extends(layouts[-1], layouts[-2]):
            layouts.pop()
    return layouts
