"""From bytes in any usual encoding to text with plain line ends."""

import codecs
import io
from collections.abc import Callable, Iterator
from typing import IO, Any

from .errors import PuzzleFileError

_CHUNK = 1 << 19
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a spreadsheet; unpack it, or save it as CSV",
    b"\x1f\x8b": "a gzip archive; unpack it first",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def _encoding(start: bytes) -> str:
    for signature, what in _NOT_TEXT.items():
        if start.startswith(signature):
            raise PuzzleFileError(1, f"this is not text but {what}")
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if b"\0" in start[:64]:
        return "utf-16-le" if start[1:64:2].count(0) > start[0:64:2].count(0) else "utf-16-be"
    return "utf-8"


def text_chunks(stream: IO[bytes] | IO[str]) -> Iterator[str]:
    # `read1` gives what a pipe has, without waiting for a full chunk.
    read: Callable[[int], Any] = getattr(stream, "read1", stream.read)
    chunk = read(_CHUNK)
    while 0 < len(chunk) < 8 and (more := read(_CHUNK)):
        chunk += more
    # Cells are ASCII, so a name in a legacy encoding may be garbled without harm.
    decoder = None if isinstance(chunk, str) else codecs.getincrementaldecoder(_encoding(chunk))("replace")
    lines = io.IncrementalNewlineDecoder(decoder, translate=True)
    while chunk:
        yield lines.decode(chunk).replace("\ufeff", "")
        chunk = read(_CHUNK)
    yield lines.decode(chunk, final=True)
