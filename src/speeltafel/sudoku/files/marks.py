"""The characters that stand for a cell while a file is read."""

import re

DIGITS = "123456789"
USUAL_MARKS = "0" + DIGITS + "._*-"
"""These mean the same in any file, and may be mixed."""

# We write these for a cell that is nothing at all between a spreadsheet's separators, and for one that lists
# its candidates.
NO_MARK, PENCILLED = ",", "~"

OTHER_MARK = r"[a-zA-Z?\u00b7\u2022\u25a1]"
"""Like a space, such a mark is an empty cell only in a puzzle that has no other mark; else it is a typo."""

_EMPTY_CELL = re.compile("[^1-9]")


def as_layout(cells: str) -> str:
    return _EMPTY_CELL.sub(".", cells)


def empty_marks(cells: str) -> set[str]:
    return set(cells.lower()).difference(DIGITS)


def is_consistent(cells: str) -> bool:
    """Whether all that is not a digit can be taken for an empty cell."""
    marks = empty_marks(cells)
    return len(marks) == 1 or marks.issubset(USUAL_MARKS + NO_MARK)
