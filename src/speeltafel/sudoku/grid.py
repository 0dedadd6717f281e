"""The shapes of a board, and the names of its cells and pieces."""

from collections.abc import Iterable, Sized
from typing import Literal

from speeltafel.texts import LANGUAGES, texts_in

__all__ = [
    "CELL_INDEX",
    "CELL_NAMES",
    "COLOUR_NAMES",
    "EMPTY",
    "PEERS",
    "SHAPES",
    "UNITS",
    "UNITS_OF",
    "Shape",
    "shape_of",
]

EMPTY = "."

Size = Literal[4, 6, 9]


class Shape:
    """A board of one size. Cells count row by row from 0; units are the rows, then the columns, then the blocks."""

    def __init__(self, block_rows: int, block_columns: int) -> None:
        self.block_rows, self.block_columns = block_rows, block_columns
        self.size = size = block_rows * block_columns
        self.cells = range(size * size)
        self.digits = "123456789"[:size]
        spots = [divmod(cell, size) for cell in self.cells]
        self.units_of = tuple(
            (row, size + column, 2 * size + row - row % block_rows + column // block_columns)
            for row, column in spots
        )
        self.units = tuple(
            tuple(cell for cell in self.cells if unit in self.units_of[cell]) for unit in range(3 * size)
        )
        self.peers = tuple(
            tuple(sorted({other for unit in self.units_of[cell] for other in self.units[unit]} - {cell}))
            for cell in self.cells
        )
        self.names = tuple(f"r{row + 1}c{column + 1}" for row, column in spots)
        self.index = {name: cell for cell, name in enumerate(self.names)}

    def __repr__(self) -> str:
        return f"SHAPES[{self.size}]"

    def __reduce__(self) -> tuple[object, ...]:
        # There is one of each size, also after a copy or a trip to another process.
        return shape_of, (self.cells,)

    def cells_of(self, units: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted({cell for unit in units for cell in self.units[unit]}))

    def shared_units(self, cells: Iterable[int]) -> list[int]:
        """The units that hold all of these cells, a block first."""
        return sorted(set.intersection(*(set(self.units_of[cell]) for cell in cells)), reverse=True)


NINE = Shape(3, 3)
SHAPES = {4: Shape(2, 2), 6: Shape(2, 3), 9: NINE}
_BY_LENGTH = {len(shape.cells): shape for shape in SHAPES.values()}

UNITS_OF, UNITS, PEERS = NINE.units_of, NINE.units, NINE.peers
CELL_NAMES, CELL_INDEX = NINE.names, NINE.index

COLOUR_NAMES: dict[str, tuple[str, ...]]
"""By language, the colours of the digits 1 to 9."""


def __getattr__(name: str) -> object:
    """Reads the texts only for a program that asks for the colours, so that solving starts quickly."""
    if name != "COLOUR_NAMES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return {language: tuple(texts_in(language)["words"]["colour_names"]) for language in LANGUAGES}


def shape_of(board: Sized) -> Shape:
    """A board's length tells its shape."""
    return _BY_LENGTH[len(board)]


def clashing_cells(board: str) -> list[int]:
    """The cells whose digit is also elsewhere in their row, column or block."""
    clashing: set[int] = set()
    for unit in shape_of(board).units:
        pieces = [board[cell] for cell in unit]
        if len(set(pieces)) < len(unit):
            clashing.update(cell for cell in unit if board[cell] != EMPTY and pieces.count(board[cell]) > 1)
    return sorted(clashing)


def wrong_cells(board: str, solution: str) -> list[int]:
    return [cell for cell, piece in enumerate(board) if piece not in (EMPTY, solution[cell])]


def only_right(board: str, solution: str) -> str:
    return "".join(piece if piece == right else EMPTY for piece, right in zip(board, solution, strict=True))


def extends(fuller: str, layout: str) -> bool:
    """Whether `fuller` has every piece of the layout."""
    pairs = zip(layout, fuller, strict=False)
    return len(layout) == len(fuller) and all(given in (EMPTY, piece) for given, piece in pairs)


def checked_layout(layout: str, what: str = "layout") -> str:
    """Return the layout with `.` for every empty cell, or raise a ValueError that says what is wrong."""
    if not isinstance(layout, str):
        raise ValueError(f"a {what} is a string of 16, 36 or 81 characters, not {type(layout).__name__}")
    if len(layout) not in _BY_LENGTH:
        raise ValueError(f"a {what} has 16, 36 or 81 characters, not {len(layout)}")
    shape = shape_of(layout)
    if rest := layout.lstrip(shape.digits + ".0"):
        where = shape.names[-len(rest)]
        raise ValueError(f"a {what} holds only 1 to {shape.size} and '.', not {rest[0]!r} (at {where})")
    return layout.replace("0", EMPTY)
