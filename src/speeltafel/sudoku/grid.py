"""The shape of the board, and the names of its cells and pieces."""

from speeltafel.texts import LANGUAGES, texts_in

__all__ = ["CELL_INDEX", "CELL_NAMES", "COLOUR_NAMES", "EMPTY", "PEERS", "UNITS", "UNITS_OF"]

EMPTY = "."

UNITS_OF: tuple[tuple[int, int, int], ...] = tuple(
    (cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in range(81)
)
UNITS: tuple[tuple[int, ...], ...] = tuple(
    tuple(cell for cell in range(81) if unit in UNITS_OF[cell]) for unit in range(27)
)
PEERS: tuple[tuple[int, ...], ...] = tuple(
    tuple(sorted({other for unit in UNITS_OF[cell] for other in UNITS[unit]} - {cell})) for cell in range(81)
)

CELL_NAMES: tuple[str, ...] = tuple(f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in range(81))
CELL_INDEX: dict[str, int] = {name: cell for cell, name in enumerate(CELL_NAMES)}

COLOUR_NAMES: dict[str, tuple[str, ...]]
"""By language, the colours of the digits 1 to 9."""

_CELL_CHARACTERS = frozenset("123456789.0")


def __getattr__(name: str) -> object:
    """Reads the texts only for a program that asks for the colours, so that solving starts quickly."""
    if name != "COLOUR_NAMES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return {language: tuple(texts_in(language)["words"]["colour_names"]) for language in LANGUAGES}


def clashing_cells(board: str) -> list[int]:
    """The cells whose digit is also elsewhere in their row, column or block."""
    clashing: set[int] = set()
    for unit in UNITS:
        pieces = [board[cell] for cell in unit]
        if len(set(pieces)) < 9:
            clashing.update(cell for cell in unit if board[cell] != EMPTY and pieces.count(board[cell]) > 1)
    return sorted(clashing)


def wrong_cells(board: str, solution: str) -> list[int]:
    return [cell for cell, piece in enumerate(board) if piece not in (EMPTY, solution[cell])]


def only_right(board: str, solution: str) -> str:
    return "".join(piece if piece == right else EMPTY for piece, right in zip(board, solution, strict=True))


def extends(fuller: str, layout: str) -> bool:
    """Whether `fuller` has every piece of the layout."""
    return all(given in (EMPTY, piece) for given, piece in zip(layout, fuller, strict=True))


def checked_layout(layout: str, what: str = "layout") -> str:
    """Return the layout with `.` for every empty cell, or raise a ValueError that says what is wrong."""
    if not isinstance(layout, str):
        raise ValueError(f"a {what} is a string of 81 characters, not {type(layout).__name__}")
    if len(layout) != 81:
        raise ValueError(f"a {what} has 81 characters, not {len(layout)}")
    if not _CELL_CHARACTERS.issuperset(layout):
        cell = next(cell for cell, mark in enumerate(layout) if mark not in _CELL_CHARACTERS)
        raise ValueError(f"a {what} holds only 1 to 9 and '.', not {layout[cell]!r} (at {CELL_NAMES[cell]})")
    return layout.replace("0", EMPTY)
