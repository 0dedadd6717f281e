"""OpenSudoku's XML: a `game` element for each puzzle, with its 81 cells in `data`."""

import re
from collections.abc import Iterable, Iterator
from xml.parsers import expat

from .errors import PuzzleFileError, fault, quoted
from .marks import USUAL_MARKS, as_layout

_SAVED_GAME = re.compile(r"version: \d+\s+")


def read_opensudoku(chunks: Iterable[str]) -> Iterator[list[str]]:
    parser = expat.ParserCreate("utf-8")
    found: list[str] = []
    # XML allows nothing before its declaration, so blank lines there are left out, and counted.
    skipped, started = 0, False

    def element(name: str, attributes: dict[str, str]) -> None:
        if name == "game":
            found.append(_givens(attributes.get("data", "").strip(), parser.CurrentLineNumber + skipped))

    def entity(*_details: object) -> None:
        raise fault(parser.CurrentLineNumber + skipped, "entities")

    parser.StartElementHandler = element
    parser.EntityDeclHandler = entity
    try:
        for chunk in chunks:
            text = chunk if started else chunk.lstrip()
            skipped += chunk.count("\n", 0, len(chunk) - len(text))
            started = True
            parser.Parse(text.encode(errors="replace"))
            yield found
            found = []
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        yield found
        raise fault(error.lineno + skipped, "broken", format="XML") from None
    except PuzzleFileError:
        yield found
        raise
    yield found


def _givens(data: str, line: int) -> str:
    """An export has fields for each cell: its value, then notes, and last whether the player may change it."""
    if version := _SAVED_GAME.match(data):
        fields = [field for field in data[version.end() :].split("|") if field]
        size, rest = divmod(len(fields), 81)
        if size < 3 or rest:
            raise fault(line, "saved_game")
        cells = zip(fields[::size], fields[size - 1 :: size], strict=True)
        data = "".join(value if editable == "0" else "0" for value, editable in cells)
    if len(data) != 81:
        raise fault(line, "game_data", count=len(data))
    if strangers := data.strip(USUAL_MARKS):
        raise fault(line, "not_a_cell", mark=quoted(strangers[0]))
    return as_layout(data)
