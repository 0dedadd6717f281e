"""Reading puzzle files as people have them. The format is told from the contents, never from the name."""

import io
from collections.abc import Iterator
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO

from .errors import PuzzleFileError, fault
from .json_values import looks_like_json, read_json
from .opensudoku import read_opensudoku
from .plain import read_plain
from .saved_progress import without_solutions
from .text import raw_chunks, text_chunks
from .workbook import LARGEST_WORKBOOK, read_workbook

__all__ = ["PuzzleFileError", "parse_puzzles", "read_batches", "read_puzzles"]


def read_batches(stream: IO[bytes] | IO[str]) -> Iterator[list[str]]:
    """The layouts of a stream, in lists. Those known to be whole come out before an error does."""
    found = False
    for batch in without_solutions(_read_any_format(stream)):
        if batch:
            found = True
            yield batch
    if not found:
        raise fault(1, "no_puzzle")


def _read_any_format(stream: IO[bytes] | IO[str]) -> Iterator[list[str]]:
    raw = raw_chunks(stream)
    first = next(raw)
    if isinstance(first, bytes) and first.startswith(b"PK\x03\x04"):
        file = bytearray(first)
        for chunk in raw:
            file += chunk
            if len(file) > LARGEST_WORKBOOK:
                raise fault(1, "large_workbook")
        return read_workbook(bytes(file))
    chunks, start = text_chunks(first, raw), ""
    for chunk in chunks:
        start += chunk
        if len(start.lstrip()) > len("<opensudoku") or len(start) > 1 << 16:
            break
    whole = chain([start], chunks)
    if start.lstrip().startswith(("<?xml", "<opensudoku", "<!")):
        return read_opensudoku(whole)
    return read_json(whole) if looks_like_json(start) else read_plain(whole)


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
