"""Reads a puzzle from a photo, in plain NumPy, so that the server and the app share it. See docs/photos.md."""

import os
from pathlib import Path
from typing import NamedTuple

from speeltafel.sudoku.scanning.limits import MOST_BYTES


class Scan(NamedTuple):
    """A layout, and the names of the cells that a person should compare with the photo."""

    layout: str
    unsure: list[str]


def scan(photo: str | os.PathLike[str] | bytes) -> Scan:
    """The printed puzzle in a photo or screenshot, given as a path or as a file's bytes.

    If there is none, or the file cannot be read, a `ValueError` names the cause.
    """
    from speeltafel.sudoku.scanning.decoding import decode
    from speeltafel.sudoku.scanning.reading import read_photo

    if isinstance(photo, str | os.PathLike):
        try:
            with Path(photo).open("rb") as file:
                photo = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise ValueError(f"The file cannot be read: {error.strerror}.") from error
    elif not isinstance(photo, bytes | bytearray | memoryview):
        raise ValueError(f"A photo is a path or bytes, not {type(photo).__name__}.")
    reading = read_photo(decode(bytes(photo)))
    return Scan(reading.layout, reading.unsure_names)
