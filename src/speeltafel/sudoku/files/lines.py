"""What a single line of a puzzle file is. A line that is a damaged puzzle raises ValueError."""

import re
from enum import Enum, auto
from typing import NamedTuple

CELL_MARKS = "0123456789._*-"
# Between two separators of a spreadsheet's row an empty cell is nothing at all; this stands in for it.
NO_MARK = ","
AS_LAYOUT = str.maketrans(dict.fromkeys("0_*-" + NO_MARK, "."))

_CELL = r"[0-9._*-]"
_WHOLE_PUZZLE = re.compile(rf"(?<![\w.*-]){_CELL}{{81}}(?![\w.*-])")
_COMMENT = re.compile(r"#|//")
_NUMBERED = re.compile(r"#\d{1,9}[\s:,;]")
_DECORATION = re.compile(r"""[\s|!+:,;/\[\](){}"'\u2500-\u257f]+""")
_RULE = re.compile(r"""[\s|!+:*.,;"'=_~\u2013\u2014\u2500-\u257f-]*""")
_STROKE = re.compile(r"[-=_*~+\u2013\u2014\u2500-\u257f]")
_HARMLESS_FIGURES = re.compile(
    r"\b(\d{4}[-._]\d\d?[-._]\d\d?(T\S+)?|\d\d?[-._]\d\d?[-._]\d{4})\b"  # dates
    r"|\bhttps?://\S+|\b\d+\.\d+ (milli)?seconds"
)
_NUMBER = re.compile(r'"?([1-9]\d{0,7})[.):]?"?[\s,;]*')
_COLUMN_NUMBERS = [[str(first + column) for column in range(81)] for first in (0, 1)]
_ROUNDED_NUMBER = re.compile(r"\d[.,]\d+[eE]\+?[678]\d\b")
# More than a year, a rating or a serial number would be.
_CELL_FRAGMENT = re.compile(r"\d[._*-]{2}|[._*-]{2}\d|^(?=.*\d).{9}")
_ODD_CELLS = re.compile(r"[1-9xX?]{9}|\S{70,}")
_WORD = re.compile(r"[^\W\d_]{2}")
_CELL_RUN = re.compile(rf"{_CELL}+")


class Kind(Enum):
    PUZZLE = auto()
    ROW = auto()
    GAP = auto()
    """A blank line, a rule or a comment."""
    NUMBER = auto()
    """A count on top of the file or a puzzle's number; otherwise something cut short."""
    TEXT = auto()


class Line(NamedTuple):
    kind: Kind
    cells: str = ""
    """As written, so with the file's own mark for an empty cell."""


def classify(line: str) -> Line:
    # Tabs stay: in a spreadsheet's row they stand around empty cells.
    if cells := _spreadsheet_cells(line):
        return _row_or_puzzle(cells)
    line = line.strip()
    if not line or (_COMMENT.match(line.lstrip('"')) and not _NUMBERED.match(line)):
        return Line(Kind.GAP)
    if puzzles := _WHOLE_PUZZLE.findall(line):
        return Line(Kind.PUZZLE, puzzles[0] if len(puzzles) == 1 else _the_puzzle_among(line))
    line = _COMMENT.split(line)[0] if "://" not in line else line
    cells = _spaced_cells(line)
    if len(cells) in (9, 81):
        return _row_or_puzzle(cells)
    if _DECORATION.fullmatch(line) or (_RULE.fullmatch(line) and _STROKE.search(line)):
        return Line(Kind.GAP)
    if number := _NUMBER.fullmatch(line):
        return Line(Kind.NUMBER, number[1])
    _refuse_if_damaged(line)
    return Line(Kind.TEXT)


def _row_or_puzzle(cells: str) -> Line:
    if cells == NO_MARK * 81:
        return Line(Kind.GAP)
    return Line(Kind.ROW if len(cells) == 9 else Kind.PUZZLE, cells)


def _the_puzzle_among(line: str) -> str:
    """A puzzle may have its solution beside it, and anything in a comment after it."""
    first = next(_WHOLE_PUZZLE.finditer(line))
    grids = [first[0], *_WHOLE_PUZZLE.findall(_COMMENT.split(line[first.end() :])[0])]
    layouts = {grid.translate(AS_LAYOUT) for grid in grids}
    puzzles = {layout for layout in layouts if "." in layout} or layouts
    if len(puzzles) > 1:
        raise ValueError("there are several puzzles on this line; give each a line of its own")
    return puzzles.pop()


def _spreadsheet_cells(line: str) -> str:
    """A cell in each field, where an empty field is an empty cell."""
    for separator in ",;\t":
        if line.count(separator) < 8:
            continue
        fields = [field.strip(" \"'") or NO_MARK for field in line.split(separator)]
        if len(fields) in (10, 82) and fields[-1] == NO_MARK:
            fields.pop()
        if len(fields) in (9, 81) and all(
            len(field) == 1 and field in CELL_MARKS + NO_MARK for field in fields
        ):
            return "".join(fields)
    return ""


def _spaced_cells(line: str) -> str:
    """Cells in groups of one size: uneven groups could be a short puzzle that a rating makes up to 81."""
    groups = [group for group in _DECORATION.split(line) if group]
    even = len({len(group) for group in groups}) == 1
    return "".join(groups) if even and all(map(_CELL_RUN.fullmatch, groups)) else ""


def _refuse_if_damaged(line: str) -> None:
    """Text is passed over as a title or a name, so it must not be what is left of a puzzle or a row."""
    if _ROUNDED_NUMBER.search(line):
        raise ValueError("a spreadsheet has rounded this puzzle to a number; format its column as text")
    words = _DECORATION.split(_HARMLESS_FIGURES.sub("words", line))
    if words in _COLUMN_NUMBERS:
        return
    suspects = [word for word in words if _is_mostly_cells(word) and _CELL_FRAGMENT.search(word)]
    whole = "".join(words)
    if not suspects and not _WORD.search(whole) and (_is_mostly_cells(whole) or _CELL_RUN.fullmatch(whole)):
        suspects = [whole]
    suspect = max(suspects or [word for word in words if _ODD_CELLS.fullmatch(word)], key=len, default="")
    if stranger := next((mark for mark in suspect if mark not in CELL_MARKS), None):
        raise ValueError(f"{stranger!a} is not a cell; use 1 to 9, and one of . 0 _ * - for an empty one")
    if len(suspect) in (9, 81):
        raise ValueError("it is unclear which of this line's characters are cells")
    if suspect:
        raise ValueError(f"found {len(suspect)} cells, but a puzzle has 81 and a row 9")


def _is_mostly_cells(word: str) -> bool:
    # The strokes around "----- Level 1 -----" do not count.
    word = word.strip("-*_")
    return len(word) >= 4 and 4 * sum(map(word.count, CELL_MARKS)) >= 3 * len(word)
