"""Pages of numbered sudokus, and of their solutions."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from speeltafel.printing.grid import centred_square, draw_grid, draw_legend, draw_level
from speeltafel.printing.order import Face
from speeltafel.printing.sheet import Rect, Sheet
from speeltafel.sudoku.grid import shape_of

_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
_LABEL = 7


class Puzzle(NamedTuple):
    label: str
    layout: str
    solution: str
    level: int | None


def draw_puzzles(sheet: Sheet, heading: str, puzzles: Iterable[Puzzle], per_page: int, face: Face) -> None:
    for puzzle, square in _places(sheet, heading, puzzles, per_page, face):
        draw_grid(sheet, square, puzzle.layout, face)
        if puzzle.level:
            draw_level(sheet, square.right, square.y - _LABEL / 2, puzzle.level)


def draw_solutions(sheet: Sheet, puzzles: Iterable[Puzzle], face: Face) -> None:
    for puzzle, square in _places(sheet, sheet.words["solutions"], puzzles, 12, face):
        draw_grid(sheet, square, puzzle.solution, face, given=puzzle.layout)


def _places(
    sheet: Sheet, heading: str, puzzles: Iterable[Puzzle], per_page: int, face: Face
) -> Iterator[tuple[Puzzle, Rect]]:
    """Each puzzle with the square to draw it in. Starts the pages and writes the labels on the way."""
    remaining = iter(puzzles)
    while on_page := list(islice(remaining, per_page)):
        room, largest = sheet.page(heading), max((puzzle.layout for puzzle in on_page), key=len)
        room = draw_legend(sheet, room, shape_of(largest)) if face == "colours" else room
        boxes = room.split(*_COLUMNS_AND_ROWS[per_page], gap=4 if per_page == 12 else 8)
        for puzzle, box in zip(on_page, boxes, strict=False):
            square = centred_square(Rect(box.x, box.y + _LABEL, box.width, box.height - _LABEL))
            sheet.text(square.x, square.y - _LABEL / 2, puzzle.label, 13, bold=True, fit=square.width)
            yield puzzle, square
