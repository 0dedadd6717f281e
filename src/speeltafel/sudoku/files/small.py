"""Small cards in a file: 16 or 36 cells on a line, or four lines of four or six of six."""

import re

from speeltafel.sudoku.grid import EMPTY, SHAPES

from .marks import NO_MARK, as_layout, empty_marks
from .rows import DECORATION

_WHOLE = re.compile(r"(?<![\w.*-])(?:[0-6._*-]{36}|[0-4._*-]{16})(?![\w.*-])")
_ROW = re.compile(rf"[0-6._*{NO_MARK}-]{{6}}|[0-4._*{NO_MARK}-]{{4}}")


def is_small(cells: str) -> bool:
    """Whether these are the cells of a small card. With two marks for an empty cell, they would rather be a date."""
    return bool(_WHOLE.fullmatch(cells)) and len(empty_marks(cells)) <= 1 and cells.strip("_*-") != ""


def small_puzzle(line: str) -> str:
    """The one layout on this line, in even groups or in a word that may have its solution beside it; or nothing."""
    groups = DECORATION.split(line.strip())
    words = _WHOLE.findall(line) or ["".join(groups)] * (len(set(map(len, groups))) == 1)
    layouts = {as_layout(word) for word in words if is_small(word)}
    puzzles = {layout for layout in layouts if EMPTY in layout} or layouts
    return puzzles.pop() if len(puzzles) == 1 else ""


def small_row(line: str) -> str:
    """The four or six cells of a line; nothing if it is no such row. Strokes alone are a rule."""
    for separator in ",;\t":
        if line.count(separator) in (4, 6):
            line = line.removesuffix(separator)
        if line.count(separator) in (3, 5):
            fields = [field.strip(" \"'").removesuffix(".0") or NO_MARK for field in line.split(separator)]
            cells = "".join(fields) if all(len(field) == 1 for field in fields) else ""
            break
    else:
        cells = "" if NO_MARK in line else DECORATION.sub("", line)
    return cells if _ROW.fullmatch(cells) and cells.strip("_*-") else ""


def small_grids(parts: list[list[str]]) -> list[str]:
    """The layouts in rows of one width, which blank lines and rules divide into `parts`; none if they do not add up."""
    rows = [row for part in parts for row in part]
    shape = SHAPES[len(rows[0])]
    # In a spreadsheet, an empty row of a grid looks just like one between two grids.
    filled = [row for row in rows if row.strip(NO_MARK)]
    if len(filled) % shape.size == 0:
        rows = filled
    elif len(rows) % shape.size:
        return []
    if shape.size < len(filled) == sum(map(len, parts)) and any(
        len(part) % shape.block_rows for part in parts if part[1:]
    ):
        return []
    grids = ["".join(rows[top : top + shape.size]) for top in range(0, len(rows), shape.size)]
    layouts = [as_layout(grid) for grid in grids]
    return layouts if any(EMPTY in layout for layout in layouts) else []
