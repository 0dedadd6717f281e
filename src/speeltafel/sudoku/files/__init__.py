"""Reading puzzle files as people have them. The format is told from the contents, never from the name."""

import io
from collections.abc import Iterator
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO

from .errors import PuzzleFileError
from .opensudoku import read_opensudoku
from .plain import read_plain
from .text import text_chunks

__all__ = ["PuzzleFileError", "parse_puzzles", "read_batches", "read_puzzles"]


def read_batches(stream: IO[bytes] | IO[str]) -> Iterator[list[str]]:
    """The layouts of a stream, in lists. Those known to be whole come out before an error does."""
    chunks = text_chunks(stream)
    start = ""
    for chunk in chunks:
        start += chunk
        if len(start.lstrip()) > len("<opensudoku") or len(start) > 1 << 16:
            break
    is_xml = start.lstrip().startswith(("<?xml", "<opensudoku", "<!"))
    found = False
    for batch in (read_opensudoku if is_xml else read_plain)(chain([start], chunks)):
        if batch:
            found = True
            yield batch
    if not found:
        raise PuzzleFileError(1, "no puzzle found; a puzzle is a line of 81 cells, or nine lines of nine")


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
