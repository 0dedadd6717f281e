"""From bytes in any usual encoding to text with plain line ends."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Any

from .errors import fault

_CHUNK = 1 << 19
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = {
    b"\x1f\x8b": "archive",
    b"\xd0\xcf\x11\xe0": "workbook",
    b"%PDF": "picture",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
}


def _encoding(start: bytes) -> str:
    for signature, code in _NOT_TEXT.items():
        if start.startswith(signature):
            raise fault(1, code)
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if b"\0" in start[:64]:
        return "utf-16-le" if start[1:64:2].count(0) > start[0:64:2].count(0) else "utf-16-be"
    return "utf-8"


def raw_chunks(stream: IO[bytes] | IO[str]) -> Iterator[Any]:
    """The stream in pieces, of which the first is long enough to tell what kind of file it is."""
    # `read1` gives what a pipe has, without waiting for a full chunk.
    read: Callable[[int], Any] = getattr(stream, "read1", stream.read)
    chunk = read(_CHUNK)
    while 0 < len(chunk) < 8 and (more := read(_CHUNK)):
        chunk += more
    yield chunk
    while chunk and (chunk := read(_CHUNK)):
        yield chunk


def text_chunks(first: bytes | str, rest: Iterable[Any]) -> Iterator[str]:
    # Cells are ASCII, so a name in a legacy encoding may be garbled without harm.
    decoder = None if isinstance(first, str) else codecs.getincrementaldecoder(_encoding(first))("replace")
    lines = io.IncrementalNewlineDecoder(decoder, translate=True)
    for chunk in chain([first], rest):
        yield lines.decode(chunk).replace("\ufeff", "")
    yield lines.decode(first[:0], final=True)
