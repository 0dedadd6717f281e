"""Reading puzzle files as people have them. The format is told from the contents, never from the name."""

import io
from collections.abc import Iterator
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO

from speeltafel.reading import Unreadable, workbook

from .errors import PuzzleFileError, fault
from .json_values import looks_like_json, read_json
from .opensudoku import read_opensudoku
from .plain import read_plain
from .saved_progress import without_solutions
from .text import raw_chunks, text_chunks

__all__ = ["PuzzleFileError", "parse_puzzles", "read_batches", "read_puzzles"]


def read_batches(stream: IO[bytes] | IO[str]) -> Iterator[list[str]]:
    """The layouts of a stream, in lists. Those known to be whole come out before an error does."""
    found = False
    try:
        for batch in without_solutions(_read_any_format(stream)):
            if batch:
                found = True
                yield batch
    except Unreadable as error:
        raise fault(1, error.cause) from None
    if not found:
        raise fault(1, "no_puzzle")


def _read_any_format(stream: IO[bytes] | IO[str]) -> Iterator[list[str]]:
    raw = raw_chunks(stream)
    first = next(raw)
    if isinstance(first, bytes) and first.startswith(workbook.SIGNATURE):
        return _read_workbook(first, raw)
    chunks, start = text_chunks(first, raw), ""
    for chunk in chunks:
        start += chunk
        if len(start.lstrip()) > len("<opensudoku") or len(start) > 1 << 16:
            break
    whole = chain([start], chunks)
    if start.lstrip().startswith(("<?xml", "<opensudoku", "<!")):
        return read_opensudoku(whole)
    return read_json(whole) if looks_like_json(start) else read_plain(whole)


def _read_workbook(first: bytes, rest: Iterator[bytes]) -> Iterator[list[str]]:
    """Each sheet is read as if it were saved with tabs, so an error's line is the sheet's row."""
    file = bytearray(first)
    for chunk in rest:
        file += chunk
        if len(file) > workbook.LARGEST_WORKBOOK:
            raise fault(1, "large_workbook")
    for rows in workbook.sheets_of(bytes(file)):
        if 0 < (width := max(map(len, rows), default=0)) <= 6 and all(
            len(one) < 4 for row in rows for one in row
        ):
            size = (
                4 if width <= 4 and not any(one.startswith(("5", "6")) for row in rows for one in row) else 6
            )
            rows = [*rows, *[[]] * (size - len(rows))]
            yield from read_plain("\t".join([*row, *[""] * (size - len(row))]) + "\n" for row in rows)
            continue
        # A workbook does not store a grid's last row or column if that is empty, so one of each is added.
        width = max([9, *map(len, rows)]) + 1
        yield from read_plain(
            "\t".join(row) + "\t" * (width - max(len(row), 1)) + "\n" for row in [*rows, []]
        )


def read_puzzles(source: str | PathLike[str] | bytes | IO[bytes] | IO[str]) -> Iterator[str]:
    """The layouts in a file, given as a path, its bytes or an open stream; read bit by bit.

    Raises `PuzzleFileError` on reaching a fault, or if there is no puzzle at all.
    """
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as stream:
            yield from read_puzzles(stream)
    else:
        for batch in read_batches(io.BytesIO(source) if isinstance(source, bytes | bytearray) else source):
            yield from batch


def parse_puzzles(text: str) -> list[str]:
    """The layouts in the text of a puzzle file. Raises `PuzzleFileError`."""
    return list(read_puzzles(io.StringIO(text)))
