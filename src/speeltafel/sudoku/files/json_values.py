"""JSON in any layout, one value or several: every grid that is found in it, however deep."""

import json
import re
from collections.abc import Iterator
from itertools import chain

from .errors import PuzzleFileError, fault, quoted
from .marks import as_layout, is_consistent
from .plain import read_plain
from .rows import grouped_cells, sheet_cells
from .saved_progress import solves
from .small import is_small

LARGEST_VALUE = 1 << 26

# Comments, and the fences that a chat or a forum puts around code.
_BETWEEN_VALUES = re.compile(r"(?:[\s,]|(?://|```).*\n)*+")
_MANY_CELLS = re.compile(r"[0-9._*-]{70}")
# Rows with these cannot be read as lines of text either.
_NO_LINES = re.compile(r'null,\s*null|"",\s*""')
_DECODER = json.JSONDecoder()


def looks_like_json(start: str) -> bool:
    return start.startswith(("[", "{"), _skip(start, 0)) and not start.lstrip().startswith(",")


def read_json(chunks: Iterator[str]) -> Iterator[list[str]]:
    """From where the text stops being JSON that holds puzzles, as a list in Python does, it is read as lines."""
    text, start, line, is_last = "", 0, 1, False
    while not is_last:
        text, is_last = _read_more(text[start:], chunks)
        start = 0
        while (begin := _skip(text, start)) < len(text):
            line, start = line + text.count("\n", start, begin), begin
            try:
                value, end = _DECODER.raw_decode(text, start)
                layouts = _layouts(value, line)
            except PuzzleFileError:
                raise
            except (ValueError, RecursionError) as error:
                unread = _unread(error, text)
                if is_last and unread == 0:
                    raise fault(line + text.rstrip().count("\n", start), "broken", format="JSON") from None
                # A chunk can end in the middle of a word, such as "null".
                if not is_last and unread < 10 and len(text) < LARGEST_VALUE:
                    break
                if isinstance(error, json.JSONDecodeError) and _NO_LINES.search(text, start, error.pos):
                    raise fault(line + text.count("\n", start, error.pos), "broken", format="JSON") from None
                value, layouts = None, []
            if not isinstance(value, dict) and not (isinstance(value, list) and layouts):
                yield from read_plain(chain([text[start:]], chunks), line)
                return
            yield layouts
            line, start = line + text.count("\n", start, end), end


def _read_more(text: str, chunks: Iterator[str]) -> tuple[str, bool]:
    """Add a chunk, and say if the input has ended. A long text doubles, so that it is not parsed too often."""
    wanted = 2 * len(text) if len(text) > 1 << 16 else 0
    for chunk in chunks:
        text += chunk
        if len(text) >= wanted:
            return text, False
    return text, True


def _skip(text: str, start: int) -> int:
    between = _BETWEEN_VALUES.match(text, start)
    return between.end() if between else start


def _unread(error: Exception, text: str) -> int:
    """How many characters follow the place where parsing failed."""
    if not isinstance(error, json.JSONDecodeError):
        return len(text)
    return 0 if error.msg.startswith("Unterminated") else max(len(text.rstrip()) - error.pos, 0)


def _layouts(value: object, line: int) -> list[str]:
    if small := _small(value):
        return [small]
    if isinstance(value, str):
        return _layouts_in_text(value, line)
    if isinstance(value, list):
        return _grids(value, line) or [layout for item in value for layout in _layouts(item, line)]
    if not isinstance(value, dict):
        return []
    items = list(value.values())
    if len(items) == 9 and all(map(_row, items)):
        return _grids(items, line)
    found = [layout for item in items for layout in _layouts(item, line)]
    # An object's fields have no order, so a solution may also come before its puzzle.
    return found[1:] if len(found) == 2 and solves(*found) else found


def _small(value: object) -> str:
    """The layout if this is a small card: a string, a list of its cells, or a list of its rows."""
    if not isinstance(value, str | list) or len(value) not in (4, 6, 16, 36):
        return ""
    is_rows = all(isinstance(row, str | list) and len(row) == len(value) for row in value)
    cells = [*map(_cell, chain(*value) if is_rows else value)]
    return as_layout("".join(cells)) if all(cells) and is_small("".join(cells)) else ""


def _layouts_in_text(text: str, line: int) -> list[str]:
    """Names, dates and hashes are passed over: a puzzle is long and has few kinds of letter."""
    letters = {character for character in text.lower() if character.isalpha()}
    if len(text) < 40 or (len(letters) > 2 and not _MANY_CELLS.search(text)):
        return []
    try:
        return [layout for batch in read_plain([text]) for layout in batch]
    except PuzzleFileError as error:
        raise fault(line, error.code, **error.details) from None


def _grids(items: list[object], line: int) -> list[str]:
    """The puzzles if the list is made of cells or of rows. One that nearly is has been damaged."""
    if 60 <= len(items) <= 100 and _is_mostly_cells(items):
        if len(items) != 81:
            raise fault(line, "cell_count", count=len(items))
        return [_checked(items, line)]
    rows = [_row(item) for item in items]
    if len(rows) < 5 or 2 * sum(map(bool, rows)) <= len(rows):
        return []
    for item, row in zip(items, rows, strict=True):
        if len(row) != 9:
            raise fault(line, "cell_count", count=len(item) if isinstance(item, list | str) else 1)
    if len(rows) % 9:
        raise fault(line, "row_count", count=len(rows) % 9)
    return [_checked([*chain(*rows[top : top + 9])], line) for top in range(0, len(rows), 9)]


def _row(item: object) -> list[object]:
    if isinstance(item, str) and len(item) < 40:
        return list(
            item if len(item) == 9 and is_consistent(item) else sheet_cells(item) or grouped_cells(item)
        )
    return item if isinstance(item, list) and 7 <= len(item) <= 11 and _is_mostly_cells(item) else []


def _is_mostly_cells(items: list[object]) -> bool:
    return 4 * sum(bool(_cell(item)) for item in items) >= 3 * len(items)


def _cell(item: object) -> str:
    """The character for a cell; nothing if this is no cell."""
    if isinstance(item, dict):
        item = item.get("value", item)
    if item is None or item == "":
        return "."
    if isinstance(item, str):
        return item if len(item) == 1 else ""
    return (
        str(int(item))
        if isinstance(item, int | float) and type(item) is not bool and item in range(10)
        else ""
    )


def _checked(items: list[object], line: int) -> str:
    cells = [_cell(item) for item in items]
    if all(cells) and is_consistent("".join(cells)):
        return as_layout("".join(cells))
    wrong = next(
        item for item, cell in zip(items, cells, strict=True) if not cell or not is_consistent(f".{cell}")
    )
    raise fault(line, "not_a_cell", mark=quoted(str(wrong)))
